# Completion for fish. `typein --complete` knows the commands, their options and the names that they take.

function __typein_offers
    set -l words (commandline --current-process --cut-at-cursor --tokenize)
    set -l word (commandline --current-token --cut-at-cursor)
    set -l option (string match --regex -- '^--[^=]*=' "$word")
    if set -q option[1] # The word is --option=value.
        set -a words (string trim --right --chars = -- $option)
        set word (string replace -- $option '' $word)
    end
    for offer in ($words[1] --complete $words[2..] "$word" 2>/dev/null)
        if test $offer = '<files>'
            string replace --regex -- '^' "$option" (__fish_complete_path "$word")
        else
            echo "$option$offer"
        end
    end
end

complete --command typein --no-files --arguments '(__typein_offers)'
