#compdef duskwheel
# Completes duskwheel's arguments in zsh. Every name comes from the program's own --help.

local program=${~words[1]} each command given kind
local help=$($program --help 2>/dev/null)
local -a choices match mbegin mend
local MATCH MBEGIN MEND

# `kind` is what the next word must be, as --help calls it.
for each in ${words[2,CURRENT-1]}; do
  if [[ -n $kind ]]; then
    kind=
  elif [[ $each == -* ]]; then
    [[ $each =~ '^[a-z-]+$' && $help =~ "[ ,]${each}(,--[a-z-]+)? ([A-Z]+)" ]] && kind=$match[2]
  elif [[ -z $command ]]; then
    command=$each
    help=$($program $command --help 2>/dev/null)
  else
    given=$each
  fi
done

if [[ -n $kind ]]; then
  :
elif [[ $words[CURRENT] == -* || -n $given ]]; then
  choices=($(sed -nE 's/^ +(-[^ ]+).*/\1/p' <<<$help | tr , ' '))
elif [[ -z $command ]]; then
  choices=(${(f)"$(sed -nE 's/^  ([a-z][a-z-]*) +/\1:/p' <<<$help)"})
else
  kind=$(sed -nE 's/^  ([A-Z]+) .*/\1/p' <<<$help)
fi

case $kind in
  GAME | LEVEL) choices=($(sed -nE "/^ +(-[^ ]+ )?$kind /{s/.*: //;s/,| or//g;p;}" <<<$help)) ;&
  '') _describe argument choices ;;
  DIR) _files -/ ;;
  FILE | PATH | STAGE) _files ;;
esac
