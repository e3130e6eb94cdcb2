# Completion for bash. The program says what fits, so this file names no option.

_trowel() {
    local word words=() typed=${COMP_WORDS[COMP_CWORD]}
    # bash has split --mode=dig into three words.
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ $word == = ]] || words+=("$word")
    done
    [[ $typed == = ]] && typed=
    COMPREPLY=()
    while IFS= read -r word; do
        if [[ $word != '<file>' ]]; then
            COMPREPLY+=("$word")
        elif ((${#COMPREPLY[@]})); then
            compopt -o filenames
            mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$typed")
        else
            compopt -o default
        fi
    done < <("${1/#\~\//$HOME/}" --complete "${words[@]}" "$typed" 2>/dev/null)
}

complete -F _trowel trowel
