# shellcheck shell=bash
# Completion for bash. `typein --complete` knows the commands, their options and the names that they take.

_typein() {
  # shellcheck disable=SC2034 # bash-completion sets and reads them.
  local cur prev words cword split offer
  _init_completion -s || return
  local -a before=("${words[@]:1:cword-1}")
  if [[ $split == true ]]; then before+=("$prev"); fi # The word is --option=value.
  while IFS=$'\t' read -r offer _; do
    if [[ $offer == '<files>' ]]; then _filedir; else COMPREPLY+=("$offer"); fi
  done < <("${1/#\~/$HOME}" --complete "${before[@]}" "$cur" 2>/dev/null)
}

complete -F _typein typein
