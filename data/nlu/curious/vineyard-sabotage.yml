version: "3.1"
nlu:
- intent: accuse
  metadata: {tone: accusing}
  examples: |
    - It was you, Tiago.
- intent: acknowledge
  examples: |
    - mm, okay
- intent: affirm
  examples: |
    - yes that one
- intent: anything_else
  examples: |
    - any bit you've left out
- intent: apologise
  examples: |
    - sorry, that was out of order
- intent: ask_about
  examples: |
    - what do you mean by [a difference of opinion]{"entity":"phrase","role":"object"}
    - [gutted]{"entity":"phrase","role":"object"} in what way
    - wait, what [errand]{"entity":"phrase","role":"object"}?
    - clear your head of what?
    - who's [the man with the dog]{"entity":"phrase","role":"object"}?
    - you said [mostly]{"entity":"phrase","role":"object"}. what's the other part
    - sorry what [boundary dispute]{"entity":"phrase","role":"object"}
    - what do you mean [only one tank]{"entity":"phrase","role":"object"}
    - what is [this growers dinner]{"entity":"phrase","role":"object"}
    - You said "[that lot]{"entity":"phrase","role":"object"}" as you sat down. Which lot?
    - what's [a water right]{"entity":"phrase","role":"object"} when it's at home
    - sorry, who's [Marguerite]{"entity":"phrase","role":"object"}? you haven't mentioned her
- intent: ask_about
  metadata: {topic: duties}
  examples: |
    - [Cellar hand]{"entity":"phrase","role":"object"}, what does that actually involve?
- intent: ask_about
  metadata: {topic: self}
  examples: |
    - please tell me little bit about yourself
- intent: ask_about
  metadata: {topic: sight}
  examples: |
    - what [white van]{"entity":"phrase","role":"object"}
- intent: ask_about
  metadata: {topic: sound}
  examples: |
    - [a sort of clanking]{"entity":"phrase","role":"object"}, can you describe it
- intent: ask_about
  metadata: {topic: unusual}
  examples: |
    - what kind of [smell]{"entity":"phrase","role":"object"}
- intent: ask_account
  examples: |
    - talk me through [the evening]{"entity":"phrase","role":"time"} from when you clocked off
- intent: ask_amount
  examples: |
    - and what's [nine thousand litres]{"entity":"phrase","role":"subject"} worth, roughly
    - what did [that]{"entity":"phrase","role":"subject"} [cost]{"entity":"phrase","role":"verb"} you in fruit
- intent: ask_amount
  metadata: {topic: money}
  examples: |
    - a bit behind is how much
- intent: ask_amount
  metadata: {topic: pay}
  examples: |
    - how much [the taxi]{"entity":"phrase","role":"subject"} [charged]{"entity":"phrase","role":"verb"} you
- intent: ask_choice
  examples: |
    - [coming]{"entity":"phrase","role":"verb"} or [going]{"entity":"phrase","role":"verb"}
- intent: ask_choice
  metadata: {topic: drink}
  examples: |
    - [red]{"entity":"phrase","role":"object"} or [white]{"entity":"phrase","role":"object"}
- intent: ask_choice
  metadata: {topic: route}
  examples: |
    - past [the chapel]{"entity":"phrase","role":"place"} or along [the river]{"entity":"phrase","role":"place"}?
- intent: ask_count
  metadata: {topic: drink}
  examples: |
    - a couple is how many [glasses]{"entity":"phrase","role":"asked"} exactly
- intent: ask_doer
  examples: |
    - who was in charge of [the cellar]{"entity":"phrase","role":"object"} [that weekend]{"entity":"phrase","role":"time"}
    - so who [got]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} instead
    - who [started]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
    - left by who, if she's gone?
- intent: ask_doer
  metadata: {topic: access}
  examples: |
    - who [else]{"entity":"phrase","role":"excluded"} [knows]{"entity":"phrase","role":"verb"} [the keypad code]{"entity":"phrase","role":"object"}
- intent: ask_doer
  metadata: {topic: family}
  examples: |
    - and who will [inherit]{"entity":"phrase","role":"verb"}, you have children?
- intent: ask_doer
  metadata: {topic: food}
  examples: |
    - so who [cooked]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}
- intent: ask_doer
  metadata: {topic: habit}
  examples: |
    - and who do you know that [whistles]{"entity":"phrase","role":"verb"} like that
- intent: ask_doer
  metadata: {topic: motive}
  examples: |
    - who would [want]{"entity":"phrase","role":"verb"} to ruin [the vintage]{"entity":"phrase","role":"object"}
- intent: ask_doing
  examples: |
    - ok and [after]{"entity":"phrase","role":"time"} [supper]{"entity":"phrase","role":"anchor"}
    - so what were you up to [Sunday evening]{"entity":"phrase","role":"time"}
- intent: ask_duration
  examples: |
    - how long does [a full tank]{"entity":"phrase","role":"subject"} take to [drain]{"entity":"phrase","role":"verb"}
    - since how long [your family]{"entity":"phrase","role":"subject"} [has]{"entity":"phrase","role":"verb"} [this vineyard]{"entity":"phrase","role":"object"}
    - how long's [this feud]{"entity":"phrase","role":"subject"} been [going on]{"entity":"phrase","role":"verb"}
- intent: ask_duration
  metadata: {topic: job}
  examples: |
    - and how long have you been [doing]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"}
- intent: ask_how
  metadata: {topic: certainty}
  examples: |
    - how do you know it was [half nine]{"entity":"phrase","role":"time"}
- intent: ask_how
  metadata: {topic: distance}
  examples: |
    - how far is [the hall]{"entity":"phrase","role":"subject"} from [the vineyard]{"entity":"phrase","role":"source"}
- intent: ask_how
  metadata: {topic: feeling}
  examples: |
    - and how did [that]{"entity":"phrase","role":"subject"} make you [feel]{"entity":"phrase","role":"verb"}
- intent: ask_how
  metadata: {topic: news}
  examples: |
    - how did you [find out]{"entity":"phrase","role":"verb"} about [the tanks]{"entity":"phrase","role":"object"}
- intent: ask_how
  metadata: {topic: relationship}
  examples: |
    - how do you [get on]{"entity":"phrase","role":"verb"} with [Mrs Aubrey]{"entity":"phrase","role":"company"}
- intent: ask_how
  metadata: {topic: route}
  examples: |
    - how you [came]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"}
- intent: ask_how
  metadata: {topic: vantage}
  examples: |
    - how close did you get to [the press house]{"entity":"phrase","role":"place"}
- intent: ask_how
  metadata: {topic: weather}
  examples: |
    - was there a moon, how [dark]{"entity":"phrase","role":"quality"} was it
    - how could you [see]{"entity":"phrase","role":"verb"} to work, what was the light like
- intent: ask_more
  examples: |
    - please continue
- intent: ask_program
  examples: |
    - am I speaking with a real person or computer
- intent: ask_until
  examples: |
    - you were [out]{"entity":"phrase","role":"quality"} till when
    - you were at [the fence]{"entity":"phrase","role":"place"} till what time
- intent: ask_what
  examples: |
    - [mending]{"entity":"phrase","role":"verb"} what?
    - which [stretch of fence]{"entity":"phrase","role":"asked"}
- intent: ask_what
  metadata: {tone: accusing}
  examples: |
    - what did you [cut]{"entity":"phrase","role":"verb"} [the seals]{"entity":"phrase","role":"object"} with
- intent: ask_what
  metadata: {topic: age}
  examples: |
    - how old is [she]{"entity":"phrase","role":"subject"}?
- intent: ask_what
  metadata: {topic: clothes}
  examples: |
    - what you [wore]{"entity":"phrase","role":"verb"} for [the dinner]{"entity":"phrase","role":"object"}
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - What were [her exact words]{"entity":"phrase","role":"object"}?
    - about what
    - and what did you two [find to talk about]{"entity":"phrase","role":"verb"}
- intent: ask_what
  metadata: {topic: food}
  examples: |
    - what kind of [soup]{"entity":"phrase","role":"asked"}?
    - what was left in [the oven]{"entity":"phrase","role":"place"} for you
- intent: ask_what
  metadata: {topic: hobby}
  examples: |
    - what you [do]{"entity":"phrase","role":"verb"} for fun when there is no harvest
- intent: ask_what
  metadata: {topic: looks}
  examples: |
    - what sort of [dog]{"entity":"phrase","role":"asked"}
- intent: ask_what
  metadata: {topic: media}
  examples: |
    - which [programme]{"entity":"phrase","role":"asked"} was on [when]{"entity":"phrase","role":"time"} you [got in]{"entity":"phrase","role":"anchor_verb"}
- intent: ask_what
  metadata: {topic: name}
  examples: |
    - what's [your full name]{"entity":"phrase","role":"object"}, for my notes
- intent: ask_what
  metadata: {topic: opinion}
  examples: |
    - what d'you [make]{"entity":"phrase","role":"verb"} of [him]{"entity":"phrase","role":"object"}
- intent: ask_what
  metadata: {topic: punishment}
  examples: |
    - what do you think ought to [happen]{"entity":"phrase","role":"verb"} to you [now]{"entity":"phrase","role":"time"}
- intent: ask_what
  metadata: {topic: route}
  examples: |
    - which [way]{"entity":"phrase","role":"asked"} did you [go]{"entity":"phrase","role":"verb"}
- intent: ask_what
  metadata: {topic: sound}
  examples: |
    - what sort of [whistling]{"entity":"phrase","role":"asked"}, a tune?
- intent: ask_when
  examples: |
    - what time did you [set off]{"entity":"phrase","role":"verb"} on [this walk]{"entity":"phrase","role":"object"}
    - when was [it]{"entity":"phrase","role":"subject"} [last]{"entity":"phrase","role":"pick"} [changed]{"entity":"phrase","role":"verb"}
    - [spilled]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} when?
    - when did [she]{"entity":"phrase","role":"subject"} [move out]{"entity":"phrase","role":"verb"}
- intent: ask_when
  metadata: {topic: decision}
  examples: |
    - when did [the idea]{"entity":"phrase","role":"subject"} [first]{"entity":"phrase","role":"pick"} [come]{"entity":"phrase","role":"verb"} to you
- intent: ask_where
  examples: |
    - where was [he]{"entity":"phrase","role":"subject"} [heading]{"entity":"phrase","role":"verb"}
    - [stopped]{"entity":"phrase","role":"verb"} where?
    - [out]{"entity":"phrase","role":"quality"} where?
- intent: ask_where
  metadata: {topic: alibi}
  examples: |
    - where you were [when]{"entity":"phrase","role":"time"} [the tanks]{"entity":"phrase","role":"anchor"} were [opened]{"entity":"phrase","role":"anchor_verb"}
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - and where are [those secateurs]{"entity":"phrase","role":"subject"} [now]{"entity":"phrase","role":"time"}
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - from where you [got]{"entity":"phrase","role":"verb"} [this spare key]{"entity":"phrase","role":"object"}
- intent: ask_where
  metadata: {topic: past}
  examples: |
    - where did you [work]{"entity":"phrase","role":"verb"} [before]{"entity":"phrase","role":"time"} [Larkhill]{"entity":"phrase","role":"anchor"}?
- intent: ask_who
  examples: |
    - with who
    - next to who you were [sitting]{"entity":"phrase","role":"verb"}
- intent: ask_who
  metadata: {topic: access}
  examples: |
    - ok who have you [ever]{"entity":"phrase","role":"pick"} [given]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} to
- intent: ask_who
  metadata: {topic: home}
  examples: |
    - you said we, who's we, who do you [share]{"entity":"phrase","role":"verb"} [the cottage]{"entity":"phrase","role":"object"} with
- intent: ask_why
  examples: |
    - oh? why'd you [leave]{"entity":"phrase","role":"verb"}?
    - to post what, why so late
    - why [drop]{"entity":"phrase","role":"verb"} [the lawsuit]{"entity":"phrase","role":"object"} if you were winning
- intent: ask_why
  metadata: {tone: accusing}
  examples: |
    - so why [open]{"entity":"phrase","role":"verb"} [the other two]{"entity":"phrase","role":"object"}
- intent: ask_why
  metadata: {topic: clothes}
  examples: |
    - why [rubber boots]{"entity":"phrase","role":"object"} for a dinner
- intent: ask_why
  metadata: {topic: feeling}
  examples: |
    - Why was [that]{"entity":"phrase","role":"subject"} [bothering]{"entity":"phrase","role":"verb"} you so much?
- intent: assert
  examples: |
    - you [left]{"entity":"phrase","role":"verb"} [the cottage]{"entity":"phrase","role":"source"} [at nine thirty]{"entity":"phrase","role":"time"} and [went]{"entity":"phrase","role":"verb"} to [the press house]{"entity":"phrase","role":"goal"} [alone]{"entity":"phrase","role":"alone"}
    - that's the bit that [backs onto]{"entity":"phrase","role":"verb"} [her yard]{"entity":"phrase","role":"object"}, isn't it
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - you [let yourself in]{"entity":"phrase","role":"verb"} and [opened]{"entity":"phrase","role":"verb"} [all three valves]{"entity":"phrase","role":"object"}
- intent: assert
  metadata: {topic: feeling}
  examples: |
    - that must have stung, you [resented]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}
- intent: bait
  examples: |
    - is there any reason [your code]{"entity":"phrase","role":"evidence"} would show up at [the press house]{"entity":"phrase","role":"place"} [after ten]{"entity":"phrase","role":"time"}?
    - suppose [the driver]{"entity":"phrase","role":"evidence"} remembers a stop at [the press house]{"entity":"phrase","role":"place"}, would he be wrong
- intent: charge
  examples: |
    - [Tiago Ferreira]{"entity":"phrase","role":"object"}, I am charging you with criminal damage
- intent: charge_talk
  examples: |
    - no, nobody's charging you just this minute
    - don't get up, you're not released until I say
- intent: chat
  examples: |
    - is it true that older wine is always better
- intent: check_claim
  examples: |
    - get someone to track down [that dog walker]{"entity":"phrase","role":"object"} and check it
    - please verify [the spill story]{"entity":"phrase","role":"object"}
    - check claim [6]{"entity":"phrase","role":"number"} please
- intent: cite_evidence
  examples: |
    - [The keypad]{"entity":"phrase","role":"evidence"} has your number going in [at 10.47]{"entity":"phrase","role":"time"}.
    - we also found [your boots]{"entity":"phrase","role":"evidence"} soaked in [merlot]{"entity":"phrase","role":"object"} up to the ankle
    - in [your bank statement]{"entity":"phrase","role":"evidence"} there is [forty thousand]{"entity":"phrase","role":"number"} missing
- intent: close
  examples: |
    - goodbye and thank you for coming
- intent: compare
  examples: |
    - [Benji]{"entity":"phrase","role":"subject"} says [the floor]{"entity":"phrase","role":"subject"} was [bone dry]{"entity":"phrase","role":"quality"} [on Friday]{"entity":"phrase","role":"time"}
    - [Tiago]{"entity":"phrase","role":"subject"} tells us you [bought]{"entity":"phrase","role":"verb"} him [a drink]{"entity":"phrase","role":"object"} [on Friday]{"entity":"phrase","role":"time"}
- intent: count_checks
  examples: |
    - how many more things can i have checked
- intent: debrief
  examples: |
    - so how did i do
- intent: demand
  examples: |
    - just tell me what really happened
- intent: deny
  examples: |
    - no, we are not finished
- intent: doubt
  examples: |
    - you had that figure ready very quickly
    - somebody borrowed it, right, of course they did
    - funny sort of stranger to lend money to
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [two hours]{"entity":"phrase","role":"length"} round [a vineyard]{"entity":"phrase","role":"place"} in the pitch black?
    - [fifty minutes]{"entity":"phrase","role":"length"} for six kilometres is very slow taxi
    - all that time and you put in two staples
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - it's alright, get your breath
    - oh I am sorry, I did not know he passed
- intent: explain
  examples: |
    - how's that happen
    - that's your handwriting isn't it
    - can you tell me how this is possible
- intent: follow_up
  examples: |
    - no i meant [the man]{"entity":"phrase","role":"object"}
    - and [later]{"entity":"phrase","role":"time"}, from [the house]{"entity":"phrase","role":"place"}?
    - [the first one]{"entity":"phrase","role":"object"}, not the one at midnight
- intent: greet
  examples: |
    - Morning, Mr Ferreira, hope they haven't kept you sitting here too long
    - good afternoon madam how are you
- intent: hint
  examples: |
    - i am stuck, what should i ask her
- intent: hypothetical
  examples: |
    - if you wanted to empty those tanks without being seen how would you go about it
- intent: insult
  metadata: {tone: hostile}
  examples: |
    - you are a greedy old snob
- intent: interview
  examples: |
    - actually send [Benji]{"entity":"phrase","role":"object"} in for a bit
    - ok get me [Ferreira]{"entity":"phrase","role":"object"} back
    - I'd like [Mrs Aubrey]{"entity":"phrase","role":"object"} this time
    - and finally [the neighbour]{"entity":"phrase","role":"object"}, wheel him in
- intent: introduce
  examples: |
    - I'm Sergeant Maddox and I'm looking into what happened up at Larkhill
- intent: list_evidence
  examples: |
    - what have we actually got so far
- intent: list_notebook
  examples: |
    - show what she has claimed until now
- intent: list_suspects
  examples: |
    - who else is waiting outside
- intent: minimise
  examples: |
    - eleven harvests and she hands it to some kid, I'd have been livid too
- intent: new_case
  examples: |
    - can i have another go at this one from scratch
- intent: offer_comfort
  metadata: {tone: warm}
  examples: |
    - do you want some water
- intent: offer_lawyer
  examples: |
    - Would you like to ring a solicitor first?
- intent: present_evidence
  examples: |
    - show him number [4]{"entity":"phrase","role":"number"}
- intent: promise
  examples: |
    - if you help me I will speak good for you to the prosecutor
- intent: quote
  examples: |
    - a minute ago you said you [never]{"entity":"phrase","role":"negation"} [told]{"entity":"phrase","role":"verb"} [a soul]{"entity":"phrase","role":"company"}
    - you said you [hardly]{"entity":"phrase","role":"negation"} [knew]{"entity":"phrase","role":"verb"} [the boy]{"entity":"phrase","role":"object"}
- intent: read_briefing
  examples: |
    - remind me what the case is
- intent: read_item
  examples: |
    - what's in [the keypad log]{"entity":"phrase","role":"evidence"}
- intent: read_rights
  examples: |
    - you don't have to tell me anything, but whatever you do say gets written down
- intent: release
  examples: |
    - okay you can go home madam, there will be no charge
    - on reflection I'm letting [Draycott]{"entity":"phrase","role":"object"} go without charge
- intent: remark
  examples: |
    - Let's go back to [Sunday]{"entity":"phrase","role":"time"}.
    - [insurance]{"entity":"phrase","role":"object"}, hm, now that is interesting
- intent: repeat
  examples: |
    - sorry I did not catch, one more time?
- intent: still_story
  examples: |
    - so a walk and nothing but a walk, you're happy with that
- intent: summary
  examples: |
    - let me just read this back to you
    - is that fair?
- intent: thank
  examples: |
    - thank you for being straight with me in the end
- intent: threaten
  examples: |
    - it would be a shame if Ines got dragged into this
- intent: verify
  examples: |
    - [meet]{"entity":"phrase","role":"verb"} [anybody]{"entity":"phrase","role":"object"}?
    - was [Ines]{"entity":"phrase","role":"subject"} still [awake]{"entity":"phrase","role":"quality"}
    - did [she]{"entity":"phrase","role":"subject"} [threaten]{"entity":"phrase","role":"verb"} to sack you?
    - did [she]{"entity":"phrase","role":"subject"} [promise]{"entity":"phrase","role":"verb"} you [the winemaker job]{"entity":"phrase","role":"object"}
    - did [the broker]{"entity":"phrase","role":"subject"} [show]{"entity":"phrase","role":"verb"} you [the new terms]{"entity":"phrase","role":"object"}
    - did [she]{"entity":"phrase","role":"subject"} [dam]{"entity":"phrase","role":"verb"} [the stream]{"entity":"phrase","role":"object"}, then?
    - did you [call out]{"entity":"phrase","role":"verb"} to [him]{"entity":"phrase","role":"company"}
    - was [your daughter]{"entity":"phrase","role":"subject"} [there]{"entity":"phrase","role":"place"} [the whole time]{"entity":"phrase","role":"time"}
    - did [the keypad]{"entity":"phrase","role":"subject"} [come up]{"entity":"phrase","role":"verb"}?
    - did you [promise]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"company"} [work]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: ability}
  examples: |
    - could you [open]{"entity":"phrase","role":"verb"} [one of those valves]{"entity":"phrase","role":"object"} by hand?
- intent: verify
  metadata: {topic: accomplice}
  examples: |
    - did [Draycott]{"entity":"phrase","role":"subject"} [put you up to]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: car}
  examples: |
    - you [drive]{"entity":"phrase","role":"verb"} yourself normally?
- intent: verify
  metadata: {topic: carrying}
  examples: |
    - did you [take]{"entity":"phrase","role":"verb"} [a torch]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: confirm}
  examples: |
    - would [he]{"entity":"phrase","role":"subject"} [remember]{"entity":"phrase","role":"verb"} you do you think
- intent: verify
  metadata: {topic: conversation}
  examples: |
    - did [the two of you]{"entity":"phrase","role":"subject"} [speak]{"entity":"phrase","role":"verb"}
- intent: verify
  metadata: {topic: crime}
  examples: |
    - I take it you know why we've asked you in?
- intent: verify
  metadata: {topic: crowd}
  examples: |
    - there was [many people]{"entity":"phrase","role":"subject"}?
- intent: verify
  metadata: {topic: culprit}
  examples: |
    - you reckon [Colm Draycott]{"entity":"phrase","role":"subject"} is [capable]{"entity":"phrase","role":"quality"} of it?
- intent: verify
  metadata: {topic: drink}
  examples: |
    - [any wine]{"entity":"phrase","role":"object"} with it?
- intent: verify
  metadata: {topic: family}
  examples: |
    - you are [married]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: food}
  examples: |
    - did you [make]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} yourself or
- intent: verify
  metadata: {topic: habit}
  examples: |
    - is it normal [the gate]{"entity":"phrase","role":"subject"} stays [open]{"entity":"phrase","role":"quality"}
- intent: verify
  metadata: {topic: health}
  examples: |
    - you mention tablets, you are [ill]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: home}
  examples: |
    - Do you [live]{"entity":"phrase","role":"verb"} on [the estate]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - did you know [the policy]{"entity":"phrase","role":"subject"} [finishes]{"entity":"phrase","role":"verb"} [this month]{"entity":"phrase","role":"time"}
- intent: verify
  metadata: {topic: money}
  examples: |
    - are you [in debt]{"entity":"phrase","role":"quality"} at all, Mr Ferreira?
- intent: verify
  metadata: {topic: pay}
  examples: |
    - you [kept]{"entity":"phrase","role":"verb"} [the receipt]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: phone}
  examples: |
    - did you [telephone]{"entity":"phrase","role":"verb"} [somebody]{"entity":"phrase","role":"object"} from [the taxi]{"entity":"phrase","role":"place"}
- intent: verify
  metadata: {topic: record}
  examples: |
    - you had [problems with police]{"entity":"phrase","role":"object"} before?
- intent: verify
  metadata: {topic: regret}
  examples: |
    - do you wish you hadn't?
- intent: verify
  metadata: {topic: sight}
  examples: |
    - was there [a light]{"entity":"phrase","role":"object"} on in [there]{"entity":"phrase","role":"place"}
    - did you [catch]{"entity":"phrase","role":"verb"} [any of the number]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: sleep}
  examples: |
    - did you [go]{"entity":"phrase","role":"verb"} straight to [bed]{"entity":"phrase","role":"goal"}
- intent: verify
  metadata: {topic: sound}
  examples: |
    - and you didn't [hear]{"entity":"phrase","role":"verb"} [the pump]{"entity":"phrase","role":"object"} running?
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - [when]{"entity":"phrase","role":"time"} you [arrived]{"entity":"phrase","role":"anchor_verb"} was [something]{"entity":"phrase","role":"subject"} [strange]{"entity":"phrase","role":"quality"}
- intent: which_is_it
  examples: |
    - either nobody had it or Benji had it, can't be both
- intent: why_lie
  examples: |
    - why feed me all that about the dog walker
    - why you did not say about [the loan]{"entity":"phrase","role":"object"} at the beginning
- intent: why_not
  examples: |
    - you heard clanking in your own cellar and didn't [go]{"entity":"phrase","role":"verb"} and [look]{"entity":"phrase","role":"verb"}?
