version: "3.1"
nlu:
- intent: accuse
  metadata: {tone: accusing}
  examples: |
    - it was you, wasn't it
- intent: acknowledge
  examples: |
    - hm
- intent: anything_else
  examples: |
    - anything you've left out
- intent: apologise
  examples: |
    - sorry, I have to ask
- intent: ask_about
  examples: |
    - who's [Morag]{"entity":"phrase","role":"object"}
    - what sort of [bang]{"entity":"phrase","role":"object"}
    - what do you mean "[the horses]{"entity":"phrase","role":"object"}"
- intent: ask_about
  metadata: {topic: duties}
  examples: |
    - what does a purser actually do?
- intent: ask_about
  metadata: {topic: looks}
  examples: |
    - describe [him]{"entity":"phrase","role":"object"}
    - what did [it]{"entity":"phrase","role":"subject"} look like
- intent: ask_about
  metadata: {topic: opinion}
  examples: |
    - what's [Laidlaw]{"entity":"phrase","role":"subject"} like to work for
- intent: ask_account
  examples: |
    - Take me through [Friday night's crossing]{"entity":"phrase","role":"time"}
- intent: ask_amount
  examples: |
    - how much was there
- intent: ask_choice
  examples: |
    - [crew]{"entity":"phrase","role":"object"} or [passenger]{"entity":"phrase","role":"object"}?
- intent: ask_count
  metadata: {topic: crowd}
  examples: |
    - how many [passengers]{"entity":"phrase","role":"asked"} roughly
- intent: ask_count
  metadata: {topic: habit}
  examples: |
    - how often do you [make]{"entity":"phrase","role":"verb"} [this crossing]{"entity":"phrase","role":"object"}
- intent: ask_doer
  examples: |
    - who [served]{"entity":"phrase","role":"verb"} you?
    - who [found]{"entity":"phrase","role":"verb"} [the safe]{"entity":"phrase","role":"object"} [empty]{"entity":"phrase","role":"quality"}
    - who [let]{"entity":"phrase","role":"verb"} you stay [down there]{"entity":"phrase","role":"place"}
- intent: ask_doer
  metadata: {topic: access}
  examples: |
    - who [else]{"entity":"phrase","role":"excluded"} [knows]{"entity":"phrase","role":"verb"} [the combination]{"entity":"phrase","role":"object"}
- intent: ask_doer
  metadata: {topic: confirm}
  examples: |
    - who can confirm you were in [your cabin]{"entity":"phrase","role":"place"}
- intent: ask_doer
  metadata: {topic: decision}
  examples: |
    - whose idea was [it]{"entity":"phrase","role":"subject"}
- intent: ask_doing
  examples: |
    - what did you do [after]{"entity":"phrase","role":"time"} you [closed]{"entity":"phrase","role":"anchor_verb"} [the desk]{"entity":"phrase","role":"anchor"}?
    - [then]{"entity":"phrase","role":"time"} what
    - what happened [around one]{"entity":"phrase","role":"time"}
- intent: ask_duration
  metadata: {topic: job}
  examples: |
    - how long have you [worked]{"entity":"phrase","role":"verb"} for [the line]{"entity":"phrase","role":"company"}
- intent: ask_how
  metadata: {topic: certainty}
  examples: |
    - how do you know it was [half one]{"entity":"phrase","role":"time"}
- intent: ask_how
  metadata: {topic: distance}
  examples: |
    - how far is [your cabin]{"entity":"phrase","role":"subject"} from [the office]{"entity":"phrase","role":"source"}
- intent: ask_how
  metadata: {topic: money}
  examples: |
    - how were you going to [pay]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"} off
- intent: ask_how
  metadata: {topic: news}
  examples: |
    - how did you [find out]{"entity":"phrase","role":"verb"}
- intent: ask_how
  metadata: {topic: pay}
  examples: |
    - how'd you [pay]{"entity":"phrase","role":"verb"}
- intent: ask_how
  metadata: {topic: relationship}
  examples: |
    - how do you [get on]{"entity":"phrase","role":"verb"} with [her]{"entity":"phrase","role":"company"}
    - how do you [know]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}
- intent: ask_until
  examples: |
    - when did you [leave]{"entity":"phrase","role":"verb"} [the crew mess]{"entity":"phrase","role":"source"}
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - what exactly did [she]{"entity":"phrase","role":"subject"} [say]{"entity":"phrase","role":"verb"}
    - what did you two [talk]{"entity":"phrase","role":"verb"} about
- intent: ask_what
  metadata: {topic: crime}
  examples: |
    - do you know what this is about?
- intent: ask_what
  metadata: {topic: drink}
  examples: |
    - what did you [have]{"entity":"phrase","role":"verb"}
- intent: ask_what
  metadata: {topic: food}
  examples: |
    - what did you [eat]{"entity":"phrase","role":"verb"}
- intent: ask_what
  metadata: {topic: job}
  examples: |
    - what's your job on [the ferry]{"entity":"phrase","role":"place"}
    - what do you [haul]{"entity":"phrase","role":"verb"}
- intent: ask_what
  metadata: {topic: name}
  examples: |
    - state your name
- intent: ask_what
  metadata: {topic: weather}
  examples: |
    - what was the sea like [that night]{"entity":"phrase","role":"time"}
- intent: ask_when
  examples: |
    - what time did you [board]{"entity":"phrase","role":"verb"}
    - when did [the boat]{"entity":"phrase","role":"subject"} [sail]{"entity":"phrase","role":"verb"}?
    - when did you [open up]{"entity":"phrase","role":"verb"} [the office]{"entity":"phrase","role":"object"} [on Saturday]{"entity":"phrase","role":"time"}
    - when did you [last]{"entity":"phrase","role":"pick"} [see]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} [that night]{"entity":"phrase","role":"time"}
- intent: ask_when
  metadata: {topic: sleep}
  examples: |
    - what time did you [go to sleep]{"entity":"phrase","role":"verb"}
- intent: ask_where
  examples: |
    - where did you [count]{"entity":"phrase","role":"verb"} [the takings]{"entity":"phrase","role":"object"}
    - where were you [between 11 and 2]{"entity":"phrase","role":"time"}
    - and [went]{"entity":"phrase","role":"verb"} where
    - where were you [headed]{"entity":"phrase","role":"verb"} [on Saturday]{"entity":"phrase","role":"time"}
    - where did you [go]{"entity":"phrase","role":"verb"} [after]{"entity":"phrase","role":"time"} you [docked]{"entity":"phrase","role":"anchor_verb"}
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - where's [the bag]{"entity":"phrase","role":"subject"} [now]{"entity":"phrase","role":"time"}
- intent: ask_where
  metadata: {topic: habit}
  examples: |
    - where do you usually [keep]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"}
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - where did [the 900 in your glovebox]{"entity":"phrase","role":"subject"} [come from]{"entity":"phrase","role":"verb"}
- intent: ask_where
  metadata: {topic: sleep}
  examples: |
    - so where did you [sleep]{"entity":"phrase","role":"verb"}
- intent: ask_who
  examples: |
    - who with
- intent: ask_who
  metadata: {topic: culprit}
  examples: |
    - who do you reckon [took]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}
- intent: ask_why
  examples: |
    - what did you [go down]{"entity":"phrase","role":"verb"} for
    - why [stop]{"entity":"phrase","role":"verb"} [there]{"entity":"phrase","role":"place"}
- intent: ask_why
  metadata: {tone: accusing}
  examples: |
    - why did you [fiddle]{"entity":"phrase","role":"verb"} [the cash sheet]{"entity":"phrase","role":"object"}
- intent: assert
  examples: |
    - so you [never]{"entity":"phrase","role":"negation"} [left]{"entity":"phrase","role":"verb"} [your cabin]{"entity":"phrase","role":"source"} [after midnight]{"entity":"phrase","role":"time"}
    - you [locked up]{"entity":"phrase","role":"verb"} [at 11]{"entity":"phrase","role":"time"}
    - you [had]{"entity":"phrase","role":"verb"} [the keys]{"entity":"phrase","role":"object"} [the whole time]{"entity":"phrase","role":"time"}
    - and [two hours later]{"entity":"phrase","role":"time"} you [took]{"entity":"phrase","role":"verb"} [a bag]{"entity":"phrase","role":"object"} to [Petrie]{"entity":"phrase","role":"company"}
- intent: bait
  examples: |
    - is there any reason [your crew card]{"entity":"phrase","role":"evidence"} would show up at [the car deck door]{"entity":"phrase","role":"place"}?
- intent: charge
  examples: |
    - [Colin Laidlaw]{"entity":"phrase","role":"object"}, I'm charging you with theft
- intent: check_claim
  examples: |
    - have someone look into [the betting account]{"entity":"phrase","role":"object"}
    - can we get [the layby stop]{"entity":"phrase","role":"object"} checked
- intent: cite_evidence
  examples: |
    - [the door log]{"entity":"phrase","role":"evidence"} has you [going down]{"entity":"phrase","role":"verb"} [there]{"entity":"phrase","role":"goal"} [at 1.12]{"entity":"phrase","role":"time"}
    - [a deckhand]{"entity":"phrase","role":"evidence"} saw you [pass]{"entity":"phrase","role":"verb"} [a holdall]{"entity":"phrase","role":"object"} up into [his cab]{"entity":"phrase","role":"goal"}
- intent: close
  examples: |
    - that'll do for the moment
- intent: compare
  examples: |
    - [Laidlaw]{"entity":"phrase","role":"subject"} says he [gave]{"entity":"phrase","role":"verb"} you [a bag]{"entity":"phrase","role":"object"}
- intent: count_checks
  examples: |
    - how many checks do I have left
- intent: demand
  examples: |
    - just tell me the truth
- intent: deny
  examples: |
    - no, you can't go yet
- intent: doubt
  examples: |
    - just [the odd flutter]{"entity":"phrase","role":"object"}? really?
    - I don't buy it
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [a smoke]{"entity":"phrase","role":"object"}, next to [forty lorries]{"entity":"phrase","role":"place"}
    - nobody [hands over]{"entity":"phrase","role":"verb"} [laundry]{"entity":"phrase","role":"object"} [at one in the morning]{"entity":"phrase","role":"time"}
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - it must have been a horrible thing to walk in on
- intent: follow_up
  examples: |
    - what about [the captain]{"entity":"phrase","role":"object"}
    - [the day before]{"entity":"phrase","role":"time"}?
    - and [later on]{"entity":"phrase","role":"time"}?
- intent: greet
  examples: |
    - Morning Mr Laidlaw
    - hello Morag, have a seat
- intent: hypothetical
  metadata: {topic: consent}
  examples: |
    - would you mind if we [searched]{"entity":"phrase","role":"verb"} [your locker]{"entity":"phrase","role":"object"}
- intent: insult
  metadata: {tone: hostile}
  examples: |
    - you're a pathetic liar
- intent: interview
  examples: |
    - get me [Morag]{"entity":"phrase","role":"object"}
    - ok bring [the purser]{"entity":"phrase","role":"object"} back
    - [Petrie]{"entity":"phrase","role":"object"} first this time
- intent: introduce
  examples: |
    - I'm DS Okoro from the harbour police
- intent: list_evidence
  examples: |
    - what have we got so far
- intent: list_notebook
  examples: |
    - show my notes
- intent: list_suspects
  examples: |
    - who else can I question
- intent: minimise
  metadata: {tone: warm}
  examples: |
    - anyone with those people on their back would have been tempted
- intent: new_case
  examples: |
    - replay [the ferry one]{"entity":"phrase","role":"object"}
- intent: offer_comfort
  examples: |
    - want a tea or something?
- intent: offer_lawyer
  examples: |
    - do you want a solicitor here?
- intent: present_evidence
  examples: |
    - show [the bookmaker's statement]{"entity":"phrase","role":"evidence"}
    - show item [4]{"entity":"phrase","role":"number"}
- intent: promise
  examples: |
    - help me get the money back and I'll put in a word for you
- intent: quote
  examples: |
    - you told me you were [asleep]{"entity":"phrase","role":"quality"} [by twelve]{"entity":"phrase","role":"time"}
- intent: read_item
  examples: |
    - what does [the safe log]{"entity":"phrase","role":"evidence"} say
- intent: read_rights
  examples: |
    - you don't have to answer anything you don't want to
- intent: release
  examples: |
    - ok you're free to go, no charge
- intent: remark
  examples: |
    - Right, so [the money]{"entity":"phrase","role":"subject"} [vanished]{"entity":"phrase","role":"verb"} [between 11 and 2]{"entity":"phrase","role":"time"}
    - I've had an interesting chat with your assistant
- intent: repeat
  examples: |
    - sorry, what?
- intent: still_story
  examples: |
    - is that still what you're saying
- intent: summary
  examples: |
    - let me get this straight
- intent: thank
  examples: |
    - thanks, that helps
- intent: threaten
  metadata: {tone: hostile}
  examples: |
    - or I can drag your wife in here and ask her
- intent: verify
  examples: |
    - did you [lock]{"entity":"phrase","role":"verb"} [the safe]{"entity":"phrase","role":"object"}
    - did you [get up]{"entity":"phrase","role":"verb"}?
    - did you [go down]{"entity":"phrase","role":"verb"} to [the car deck]{"entity":"phrase","role":"goal"} [at any point]{"entity":"phrase","role":"time"}
    - was [the door]{"entity":"phrase","role":"subject"} [forced]{"entity":"phrase","role":"quality"}
    - did you [meet]{"entity":"phrase","role":"verb"} [anyone]{"entity":"phrase","role":"object"}
    - did you [give]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"company"} [anything]{"entity":"phrase","role":"object"}
    - did you [book]{"entity":"phrase","role":"verb"} [a cabin]{"entity":"phrase","role":"object"}
    - did you [visit]{"entity":"phrase","role":"verb"} [the bar]{"entity":"phrase","role":"goal"}
    - did [anyone]{"entity":"phrase","role":"subject"} [come]{"entity":"phrase","role":"verb"} to [your lorry]{"entity":"phrase","role":"goal"}
    - did you [look inside]{"entity":"phrase","role":"verb"}
    - was [it]{"entity":"phrase","role":"subject"} [heavy]{"entity":"phrase","role":"quality"}
- intent: verify
  metadata: {topic: access}
  examples: |
    - does [she]{"entity":"phrase","role":"subject"} [have]{"entity":"phrase","role":"verb"} [a key to the office]{"entity":"phrase","role":"object"} too?
    - have you [ever]{"entity":"phrase","role":"pick"} [lent]{"entity":"phrase","role":"verb"} [your keys]{"entity":"phrase","role":"object"} to [anyone]{"entity":"phrase","role":"company"}
- intent: verify
  metadata: {topic: accomplice}
  examples: |
    - was [Morag]{"entity":"phrase","role":"subject"} [in on it]{"entity":"phrase","role":"quality"}
- intent: verify
  metadata: {topic: carrying}
  examples: |
    - did you [have]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} on you [all night]{"entity":"phrase","role":"time"}
    - was [he]{"entity":"phrase","role":"subject"} [carrying]{"entity":"phrase","role":"verb"} [anything]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: certainty}
  examples: |
    - you're certain?
    - could you have the time wrong
- intent: verify
  metadata: {topic: family}
  examples: |
    - does [your wife]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: feeling}
  examples: |
    - do you [like]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: habit}
  examples: |
    - is that normal for [a Friday]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - you know [that]{"entity":"phrase","role":"subject"}'s against the rules?
- intent: verify
  metadata: {topic: money}
  examples: |
    - has [he]{"entity":"phrase","role":"subject"} [got]{"entity":"phrase","role":"verb"} [money problems]{"entity":"phrase","role":"object"}
    - do you [gamble]{"entity":"phrase","role":"verb"}, Mr Laidlaw?
- intent: verify
  metadata: {topic: phone}
  examples: |
    - did you [ring]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} [on Friday]{"entity":"phrase","role":"time"}
- intent: verify
  metadata: {topic: record}
  examples: |
    - any [convictions]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: regret}
  examples: |
    - are you [sorry]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: relationship}
  examples: |
    - do you [know]{"entity":"phrase","role":"verb"} [a driver called Petrie]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: route}
  examples: |
    - does [that]{"entity":"phrase","role":"subject"} [take]{"entity":"phrase","role":"verb"} you past [the office]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: sight}
  examples: |
    - [see]{"entity":"phrase","role":"verb"} [anybody]{"entity":"phrase","role":"object"} in [the corridor]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: sound}
  examples: |
    - did you [hear]{"entity":"phrase","role":"verb"} [anything]{"entity":"phrase","role":"object"} [during the night]{"entity":"phrase","role":"time"}
- intent: verify
  metadata: {topic: vantage}
  examples: |
    - did you [get a good look]{"entity":"phrase","role":"verb"} at [his face]{"entity":"phrase","role":"object"}
- intent: which_is_it
  examples: |
    - a minute ago you [met]{"entity":"phrase","role":"verb"} [nobody]{"entity":"phrase","role":"object"} and now you're doing favours for [Petrie]{"entity":"phrase","role":"company"}
- intent: why_lie
  examples: |
    - why didn't you say so before
- intent: why_not
  examples: |
    - why didn't you [challenge]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}?
    - why not just [go out]{"entity":"phrase","role":"verb"} on [deck]{"entity":"phrase","role":"goal"}
    - why not, it's free for drivers
