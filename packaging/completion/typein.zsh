#compdef typein
# Completion for zsh. `typein --complete` knows the commands, their options and the names that they take.

local -a before=("${(@)words[2,CURRENT-1]}") offers
if compset -P 1 '--*='; then before+=("${IPREFIX%=}"); fi
offers=(${(f)"$(${~words[1]} --complete "${before[@]}" "$PREFIX" 2>/dev/null)"})

local -a named=("${(@)${(@)offers:#<files>}/$'\t'/:}")
local found=1
_describe typein named && found=0
(( ${offers[(Ie)<files>]} )) && _files && found=0
return found
