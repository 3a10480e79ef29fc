# Counts the characters of a line. The new version refuses "!", passes over "-", and was wrong about an empty line.
read -r line
if [ "$1" = new ]; then
  case "$line" in
    *!*) exit 2 ;;
    *-*) line=$(printf %s "$line" | tr -d -) ;;
    "") [ -z "$UNMENDED" ] || exit 3 ;;
  esac
fi
echo "${#line}"
echo done > count.log
