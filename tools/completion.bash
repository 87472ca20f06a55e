# shellcheck shell=bash
# Bash completion for the swc tools. Options and their choices come from each tool's --help; where
# that offers nothing, bash completes file names.

_swc() {
    local word=${COMP_WORDS[COMP_CWORD]} option=${COMP_WORDS[COMP_CWORD - 1]} help words=''
    # Bash splits --from=gaf into three words.
    [[ $option != = ]] || option=${COMP_WORDS[COMP_CWORD - 2]}
    [[ $word != = ]] || word=''

    help=$("${1/#\~\//$HOME/}" --help 2> /dev/null | sed -z 's/|\n */|/g')
    if [[ $word == -* ]]; then
        words=$(sed -nE 's/^  (-.,|   ) (--[a-z0-9-]+).*/\2/p' <<< "$help")
    elif [[ $option =~ ^--?[a-zA-Z0-9-]+$ ]]; then
        words=$(sed -nE "/^  ($option, --[^ ]+|... $option) ([^ ]+\|[^ ]+).*/ { s//\2/; y/|/ /; p }" <<< "$help")
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}

# shellcheck disable=SC2046 # The tools' names hold no spaces.
complete -o default -F _swc swc-merge $(compgen -c swc-)
