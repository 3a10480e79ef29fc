"""A list of tasks, in Flask. server.mjs is its port to Express."""

# The repository's checks run without Flask.
# mypy: disable-error-code="import-not-found, untyped-decorator, no-any-return"

import uuid
from datetime import datetime, timezone
from typing import Any

from flask import Flask, abort, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

app = Flask(__name__)
tasks: dict[str, dict[str, Any]] = {}

RULES = {
    "title": lambda value: isinstance(value, str) and 1 <= len(value) <= 40,
    "priority": lambda value: type(value) is not bool and value in (1, 2, 3),
    "done": lambda value: isinstance(value, bool),
}


def fields() -> dict[str, Any]:
    body = request.get_json(silent=True)
    if not isinstance(body, dict):
        abort(400)
    given = {name: body[name] for name in RULES if name in body}
    if not all(RULES[name](value) for name, value in given.items()):
        abort(400)
    return given


def find(task_id: str) -> dict[str, Any]:
    return tasks.get(task_id) or abort(404)


@app.post("/tasks")
def create() -> ResponseReturnValue:
    task = {"priority": 2, "done": False, **fields()}
    if "title" not in task:
        abort(400)
    task["id"] = str(uuid.uuid4())
    task["created_at"] = datetime.now(timezone.utc).isoformat()
    tasks[task["id"]] = task
    return task, 201, {"Location": f"/tasks/{task['id']}"}


@app.get("/tasks")
def index() -> ResponseReturnValue:
    done = request.args.getlist("done")
    if done not in ([], ["true"], ["false"]):
        abort(400)
    return [t for t in tasks.values() if not done or t["done"] == (done == ["true"])]


@app.get("/tasks/<task_id>")
def show(task_id: str) -> ResponseReturnValue:
    return find(task_id)


@app.patch("/tasks/<task_id>")
def update(task_id: str) -> ResponseReturnValue:
    task = find(task_id)
    task.update(fields())
    return task


@app.delete("/tasks/<task_id>")
def delete(task_id: str) -> ResponseReturnValue:
    del tasks[find(task_id)["id"]]
    return "", 204


@app.post("/_reset")
def reset() -> ResponseReturnValue:
    tasks.clear()
    return "", 204


@app.errorhandler(HTTPException)
def refuse(error: HTTPException) -> ResponseReturnValue:
    return {"error": error.name}, error.code or 500
