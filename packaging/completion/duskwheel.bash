# shellcheck shell=bash
# Completes duskwheel's arguments in bash. Every name comes from the program's own --help.

_duskwheel() {
  local program=${1/#\~/$HOME} word=${COMP_WORDS[COMP_CWORD]}
  local help each command='' given='' kind='' choices='' i
  COMPREPLY=()
  help=$("$program" --help 2>/dev/null) || return

  # `kind` is what the next word must be, as --help calls it.
  for ((i = 1; i < COMP_CWORD; i++)); do
    each=${COMP_WORDS[i]}
    # Bash splits --bot=expert and class=knight into three words each.
    if [[ $each == = ]]; then
      kind=${kind:-VALUE}
    elif [[ -n $kind ]]; then
      kind=''
    elif [[ $each == -* ]]; then
      if [[ $help =~ [\ ,]"$each"(,--[a-z-]+)?\ ([A-Z]+) ]]; then kind=${BASH_REMATCH[2]}; fi
    elif [[ -z $command ]]; then
      command=$each
      help=$("$program" "$command" --help 2>/dev/null)
    else
      given=$each
    fi
  done
  if [[ $word == = ]]; then
    word=''
    kind=${kind:-VALUE}
  fi

  if [[ -n $kind ]]; then
    :
  elif [[ $word == -* || -n $given ]]; then
    choices=$(sed -nE 's/^ +(-[^ ]+).*/\1/p' <<<"$help")
  elif [[ -z $command ]]; then
    choices=$(sed -nE 's/^  ([a-z][a-z-]*) .*/\1/p' <<<"$help")
  else
    kind=$(sed -nE 's/^  ([A-Z]+) .*/\1/p' <<<"$help")
  fi

  case $kind in
    GAME | LEVEL) choices=$(sed -nE "/^ +(-[^ ]+ )?$kind /{s/.*: //;s/ or / /;p;}" <<<"$help") ;&
    '') mapfile -t COMPREPLY < <(compgen -W "${choices//,/ }" -- "$word") ;;
    DIR) compopt -o dirnames ;;
    FILE | PATH | STAGE) compopt -o default ;;
  esac
}

complete -F _duskwheel duskwheel
