# Completion for fish. The program says what fits, so this file names no option.

function __trowel_completions
    set -l words (commandline -opc)
    set -l typed (commandline -ct)
    trowel --complete $words[2..] "$typed" 2>/dev/null
end

complete -c trowel --no-files -a '(__trowel_completions | string match -v "<file>")'
complete -c trowel --force-files -n 'contains -- "<file>" (__trowel_completions)'
