# Answers with the lines of the file $1, and adds each message to the file $2.
exec 3<"$1"
while IFS= read -r message; do
    printf '%s\n' "$message" >>"$2"
    case $message in
        *'"type":"decide"'* | *'"type":"playouts"'*) IFS= read -r reply <&3 && printf '%s\n' "$reply" ;;
    esac
done
