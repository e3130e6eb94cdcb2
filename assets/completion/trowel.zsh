#compdef trowel
# Completion for zsh. The program says what fits, so this file names no option.

local -a found=(${(f)"$(${(Q)~words[1]} --complete "${(@Q)words[2,CURRENT-1]}" "$PREFIX" 2>/dev/null)"})
local none=1
compadd -- ${found:#\<file\>} && none=0
if [[ $found[-1] == '<file>' ]]; then
    compset -P '--[^=]#='
    _files && none=0
fi
return none
