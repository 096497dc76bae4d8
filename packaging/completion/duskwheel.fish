# Completes duskwheel's arguments in fish. Every name comes from the program's own --help.

function __duskwheel_complete
    set -l words (commandline -opc)
    set -l word (commandline -ct)
    set -l program (string replace -r '^~' $HOME -- $words[1])
    set -l help ($program --help 2>/dev/null)
    set -l command
    set -l given
    # What the next word must be, as --help calls it.
    set -l kind

    for each in $words[2..]
        if set -q kind[1]
            set kind
        else if string match -q -- '-*' $each
            set kind (string replace -rf -- "^.*[ ,]\Q$each\E(,--[a-z-]+)? ([A-Z]+).*" '$2' $help)
        else if not set -q command[1]
            set command $each
            set help ($program $command --help 2>/dev/null)
        else
            set given $each
        end
    end

    if set -q kind[1]
    else if string match -q -- '-*' $word; or set -q given[1]
        string replace -rf -- '^ +(-\S+).*' '$1' $help | string split ,
    else if not set -q command[1]
        string replace -rf -- '^  ([a-z][a-z-]*) +' '$1'\t $help
    else
        set kind (string replace -rf -- '^  ([A-Z]+) .*' '$1' $help)
    end

    switch "$kind"
        case GAME LEVEL
            string replace -rf -- "^ +(-[^ ]+ )?$kind .*: " '' $help | string replace -ra ',| or' '' | string split ' '
        case DIR
            __fish_complete_directories $word
        case FILE PATH STAGE
            __fish_complete_path $word
    end
end

complete -c duskwheel -f -a '(__duskwheel_complete)'
