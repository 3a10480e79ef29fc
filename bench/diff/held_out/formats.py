"""Headers, paths, sizes and check digits."""


def byte_range(header: str, size: int) -> tuple[int, int]:
    if not header.startswith("bytes=") or size < 1:
        raise ValueError("unsupported")
    first, _, last = header.removeprefix("bytes=").partition("-")
    if first == "":
        return max(0, size - int(last)), size - 1
    start = int(first)
    end = min(int(last), size - 1) if last else size - 1
    if start > end:
        raise IndexError("not satisfiable")
    return start, end


def normalize_path(path: str) -> str:
    kept: list[str] = []
    for part in path.split("/"):
        if part == ".." and kept and kept[-1] != "..":
            kept.pop()
        elif part not in ("", "."):
            kept.append(part)
    return ("/" if path.startswith("/") else "") + "/".join(kept)


def human_size(size: int, binary: bool = True) -> str:
    step = 1024 if binary else 1000
    value = float(size)
    for unit in ("B", "KB", "MB", "GB"):
        if abs(value) < step:
            return f"{value:.1f} {unit}"
        value /= step
    return f"{value:.1f} TB"


def is_isbn10(text: str) -> bool:
    characters = text.replace("-", "").upper()
    if len(characters) != 10 or any(c not in "0123456789" for c in characters[:9]):
        return False
    if characters[9] not in "0123456789X":
        return False
    values = [10 if c == "X" else int(c) for c in characters]
    return sum((10 - i) * value for i, value in enumerate(values)) % 11 == 0


def letter_grades(scores: dict[str, list[float]]) -> dict[str, str]:
    grades = {}
    for student, marks in scores.items():
        valid = sorted(mark for mark in marks if 0 <= mark <= 100)
        if len(valid) > 4:
            valid = valid[1:]
        if valid:
            mean = sum(valid) / len(valid)
            grades[student] = "A" if mean >= 89.5 else "B" if mean >= 79.5 else "C"
    return grades
