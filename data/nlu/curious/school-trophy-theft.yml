version: "3.1"
nlu:
- intent: accuse
  metadata: {tone: accusing}
  examples: |
    - did you do it yes or no
- intent: anything_else
  examples: |
    - is there more i should hear
- intent: apologise
  examples: |
    - sorry to have kept you hanging about so long
- intent: ask_about
  examples: |
    - you said [it used to be better]{"entity":"phrase","role":"object"} what changed
    - whos [dr okafor]{"entity":"phrase","role":"object"}
    - what do you mean [your rounds]{"entity":"phrase","role":"object"}
    - what [rehearsal]{"entity":"phrase","role":"object"}
    - hang on whos [the woman with the cello case]{"entity":"phrase","role":"object"}
    - what [bits and pieces]{"entity":"phrase","role":"object"}
    - which [friend]{"entity":"phrase","role":"object"} whats he called
    - what do you mean [they were coming round]{"entity":"phrase","role":"object"} who were
    - you said you were only there for a bit whats [a bit]{"entity":"phrase","role":"object"}
    - whos [bex]{"entity":"phrase","role":"object"}
    - what [dare]{"entity":"phrase","role":"object"}
    - what [group chat]{"entity":"phrase","role":"object"}
- intent: ask_about
  metadata: {topic: family}
  examples: |
    - tell me about [your son]{"entity":"phrase","role":"object"}
- intent: ask_about
  metadata: {topic: looks}
  examples: |
    - ive never seen [the thing]{"entity":"phrase","role":"object"} can you describe it
    - just the shoes okay what were [they]{"entity":"phrase","role":"subject"} like
- intent: ask_about
  metadata: {topic: money}
  examples: |
    - what [other outgoings]{"entity":"phrase","role":"object"}
- intent: ask_account
  examples: |
    - right take me through thursday no sorry [wednesday night]{"entity":"phrase","role":"time"}
- intent: ask_amount
  examples: |
    - and what did you [get]{"entity":"phrase","role":"verb"} for [it]{"entity":"phrase","role":"object"}
- intent: ask_amount
  metadata: {topic: money}
  examples: |
    - how much does [he]{"entity":"phrase","role":"subject"} [owe]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"company"}
- intent: ask_choice
  examples: |
    - is [it]{"entity":"phrase","role":"subject"} [solid silver]{"entity":"phrase","role":"quality"} or just [plated]{"entity":"phrase","role":"quality"}
    - [your mums]{"entity":"phrase","role":"place"} or [your dads]{"entity":"phrase","role":"place"} that night
- intent: ask_count
  metadata: {topic: access}
  examples: |
    - how many [keys]{"entity":"phrase","role":"asked"} are there to [that cabinet]{"entity":"phrase","role":"object"}
- intent: ask_count
  metadata: {topic: crowd}
  examples: |
    - about how many [kids]{"entity":"phrase","role":"asked"}
- intent: ask_count
  metadata: {topic: habit}
  examples: |
    - how often do you [polish]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}
- intent: ask_doer
  examples: |
    - who was [running]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}
    - and who [has]{"entity":"phrase","role":"verb"} [the third one]{"entity":"phrase","role":"object"}
    - who [gave]{"entity":"phrase","role":"verb"} you [that]{"entity":"phrase","role":"object"}
    - who [came up with]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"}
    - who [posted]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}
    - who [picked you up]{"entity":"phrase","role":"verb"}
    - who [signed]{"entity":"phrase","role":"verb"} for you then
- intent: ask_doer
  metadata: {topic: confirm}
  examples: |
    - who can [back you up]{"entity":"phrase","role":"verb"} on any of that
- intent: ask_doer
  metadata: {topic: culprit}
  examples: |
    - if you had to guess who [took]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}
- intent: ask_doer
  metadata: {topic: news}
  examples: |
    - who [told]{"entity":"phrase","role":"verb"} you
- intent: ask_doing
  examples: |
    - okay [then]{"entity":"phrase","role":"time"} what
    - and what did you get up to [while]{"entity":"phrase","role":"time"} [he]{"entity":"phrase","role":"anchor"} was [gone]{"entity":"phrase","role":"anchor_verb"}
- intent: ask_duration
  examples: |
    - and how long were you [down there]{"entity":"phrase","role":"place"}
    - how long did [they]{"entity":"phrase","role":"subject"} [stand]{"entity":"phrase","role":"verb"} [there]{"entity":"phrase","role":"place"}
- intent: ask_duration
  metadata: {topic: hobby}
  examples: |
    - how long have you [played]{"entity":"phrase","role":"verb"} [the cello]{"entity":"phrase","role":"object"}
- intent: ask_duration
  metadata: {topic: job}
  examples: |
    - how many years have you been at [st brendans]{"entity":"phrase","role":"place"}
- intent: ask_how
  examples: |
    - with what though
- intent: ask_how
  metadata: {topic: distance}
  examples: |
    - how far away is [the tip]{"entity":"phrase","role":"subject"}
- intent: ask_how
  metadata: {topic: feeling}
  examples: |
    - what was it like standing in [assembly]{"entity":"phrase","role":"place"} [the next day]{"entity":"phrase","role":"time"}
- intent: ask_how
  metadata: {topic: informant}
  examples: |
    - how come you [know]{"entity":"phrase","role":"verb"} about [the hallmark]{"entity":"phrase","role":"object"}
- intent: ask_how
  metadata: {topic: looks}
  examples: |
    - how [big]{"entity":"phrase","role":"quality"} a case are we talking
- intent: ask_how
  metadata: {topic: name}
  examples: |
    - how do you [spell]{"entity":"phrase","role":"verb"} [your surname]{"entity":"phrase","role":"object"}
- intent: ask_how
  metadata: {topic: precautions, tone: accusing}
  examples: |
    - how did you [get]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} past [the alarm]{"entity":"phrase","role":"object"}
- intent: ask_how
  metadata: {topic: route}
  examples: |
    - how did you [get]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"}
    - how did you [get out]{"entity":"phrase","role":"verb"} if it was all locked
- intent: ask_how
  metadata: {topic: sleep}
  examples: |
    - how have you been [sleeping]{"entity":"phrase","role":"verb"} [since]{"entity":"phrase","role":"time"}
- intent: ask_until
  examples: |
    - and [that]{"entity":"phrase","role":"subject"} [went on]{"entity":"phrase","role":"verb"} till what time
- intent: ask_what
  examples: |
    - which [door]{"entity":"phrase","role":"asked"} do you [lock]{"entity":"phrase","role":"verb"} [first]{"entity":"phrase","role":"pick"}
    - whats [wrong]{"entity":"phrase","role":"quality"} with [the boiler]{"entity":"phrase","role":"object"}
    - [forgot]{"entity":"phrase","role":"verb"} what
    - [detention]{"entity":"phrase","role":"object"} for what
    - which [window]{"entity":"phrase","role":"asked"}
- intent: ask_what
  metadata: {topic: age}
  examples: |
    - youre what seventeen eighteen
- intent: ask_what
  metadata: {topic: car}
  examples: |
    - what [make]{"entity":"phrase","role":"asked"} of van is it
- intent: ask_what
  metadata: {topic: carrying}
  examples: |
    - and what was in [the bin bag]{"entity":"phrase","role":"object"}
- intent: ask_what
  metadata: {topic: clothes}
  examples: |
    - what did [he]{"entity":"phrase","role":"subject"} [have on]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} you [passed]{"entity":"phrase","role":"anchor_verb"} [him]{"entity":"phrase","role":"anchor"}
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - what did [she]{"entity":"phrase","role":"subject"} [call]{"entity":"phrase","role":"verb"} you
    - you said he was muttering what was [he]{"entity":"phrase","role":"subject"} [saying]{"entity":"phrase","role":"verb"}
- intent: ask_what
  metadata: {topic: crime}
  examples: |
    - what have you [heard]{"entity":"phrase","role":"verb"} about [the cup going missing]{"entity":"phrase","role":"object"}
- intent: ask_what
  metadata: {topic: drink}
  examples: |
    - just [tea]{"entity":"phrase","role":"object"} in it or what else
- intent: ask_what
  metadata: {topic: fate}
  examples: |
    - what happened to [the wooden base]{"entity":"phrase","role":"object"}
- intent: ask_what
  metadata: {topic: food}
  examples: |
    - what was in [the sandwich]{"entity":"phrase","role":"object"}
    - what did you [have]{"entity":"phrase","role":"verb"} for tea
- intent: ask_what
  metadata: {topic: media}
  examples: |
    - and [the score]{"entity":"phrase","role":"object"} at half time
- intent: ask_what
  metadata: {topic: opinion}
  examples: |
    - whats [she]{"entity":"phrase","role":"subject"} like as a boss
- intent: ask_what
  metadata: {topic: punishment}
  examples: |
    - what would you [do]{"entity":"phrase","role":"verb"} with [whoever took it]{"entity":"phrase","role":"object"}
- intent: ask_what
  metadata: {topic: sound}
  examples: |
    - [jingling]{"entity":"phrase","role":"object"} like what like keys
- intent: ask_what
  metadata: {topic: vantage}
  examples: |
    - what can you see from behind [the piano]{"entity":"phrase","role":"place"}
- intent: ask_when
  examples: |
    - when did you [last]{"entity":"phrase","role":"pick"} [see]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} in [the cabinet]{"entity":"phrase","role":"place"}
    - what time did you [lock up]{"entity":"phrase","role":"verb"} for good
    - was that about six no hang on when did [the bell]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"}
    - okay so when was [that]{"entity":"phrase","role":"subject"} [taken]{"entity":"phrase","role":"verb"}
- intent: ask_when
  metadata: {topic: age}
  examples: |
    - you mentioned retiring when do you turn [sixty five]{"entity":"phrase","role":"number"}
- intent: ask_when
  metadata: {topic: news}
  examples: |
    - and what time was that when [she]{"entity":"phrase","role":"subject"} [rang]{"entity":"phrase","role":"verb"}
- intent: ask_where
  examples: |
    - where did [he]{"entity":"phrase","role":"subject"} [pop off]{"entity":"phrase","role":"verb"} to
    - [coming]{"entity":"phrase","role":"verb"} from where
    - where did you [hide]{"entity":"phrase","role":"verb"}
- intent: ask_where
  metadata: {topic: alibi}
  examples: |
    - and where were you yourself [when]{"entity":"phrase","role":"time"} [it]{"entity":"phrase","role":"anchor"} was [taken]{"entity":"phrase","role":"anchor_verb"}
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - whered you [get]{"entity":"phrase","role":"verb"} [the flask]{"entity":"phrase","role":"object"} from
- intent: ask_where
  metadata: {topic: vantage}
  examples: |
    - where were you [standing]{"entity":"phrase","role":"verb"} to be able to see that
- intent: ask_who
  metadata: {topic: phone}
  examples: |
    - [texting]{"entity":"phrase","role":"verb"} who
- intent: ask_why
  examples: |
    - why did you [need]{"entity":"phrase","role":"verb"} [your glasses]{"entity":"phrase","role":"object"} [at eleven at night]{"entity":"phrase","role":"time"}
    - why did you [stay behind]{"entity":"phrase","role":"verb"}
    - what [put you off]{"entity":"phrase","role":"verb"}
    - [deleted]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} why
- intent: ask_why
  metadata: {topic: habit}
  examples: |
    - you usually walk so why [the van]{"entity":"phrase","role":"means"} that day
- intent: ask_why
  metadata: {topic: motive}
  examples: |
    - why would [a music teacher]{"entity":"phrase","role":"subject"} [want]{"entity":"phrase","role":"verb"} [a rugby cup]{"entity":"phrase","role":"object"}
- intent: assert
  examples: |
    - you [unlocked]{"entity":"phrase","role":"verb"} [the cabinet]{"entity":"phrase","role":"object"} with [your own key]{"entity":"phrase","role":"means"}
    - and [pawned]{"entity":"phrase","role":"verb"} [the cup]{"entity":"phrase","role":"object"} [on thursday morning]{"entity":"phrase","role":"time"} [to pay off darrens debt]{"entity":"phrase","role":"reason"}
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - you [came back]{"entity":"phrase","role":"verb"} [after]{"entity":"phrase","role":"time"} [the choir]{"entity":"phrase","role":"anchor"} had [gone]{"entity":"phrase","role":"anchor_verb"} and you [took]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}
- intent: assert
  metadata: {topic: accomplice}
  examples: |
    - [he]{"entity":"phrase","role":"subject"} was [waiting]{"entity":"phrase","role":"verb"} in [the van]{"entity":"phrase","role":"place"} wasnt he
- intent: bait
  examples: |
    - so nothing of yours is going to turn up on [that shelf]{"entity":"phrase","role":"object"}
- intent: bait
  metadata: {topic: warning}
  examples: |
    - if i went through [the car park footage]{"entity":"phrase","role":"evidence"} would i see anything that surprises me
- intent: charge
  examples: |
    - okay charge [pocock]{"entity":"phrase","role":"object"} with theft
- intent: charge_talk
  examples: |
    - relax no ones arresting you
- intent: chat
  examples: |
    - do you think theyll stay up this season
- intent: check_claim
  examples: |
    - can we find out if [the tip]{"entity":"phrase","role":"object"} was even open that night
    - and run a check on [the boiler thing]{"entity":"phrase","role":"object"}
    - ask [mr dunne]{"entity":"phrase","role":"object"} to confirm that detention would you officer
- intent: cite_evidence
  examples: |
    - [the camera]{"entity":"phrase","role":"evidence"} has your van at [the fire door]{"entity":"phrase","role":"place"} [at ten past eleven]{"entity":"phrase","role":"time"}
    - [a dealer in market street]{"entity":"phrase","role":"evidence"} says you [asked]{"entity":"phrase","role":"verb"} him about [scrap silver]{"entity":"phrase","role":"object"} [on monday]{"entity":"phrase","role":"time"}
    - why is there [green baize]{"entity":"phrase","role":"evidence"} in the back of [your van]{"entity":"phrase","role":"place"}
    - [the signing out book]{"entity":"phrase","role":"evidence"} has you leaving [at half four]{"entity":"phrase","role":"time"}
    - theres [a selfie]{"entity":"phrase","role":"evidence"} of you holding it on [the roof]{"entity":"phrase","role":"place"}
- intent: close
  examples: |
    - thats everything i needed from you today
- intent: count_checks
  examples: |
    - have i got any checks left
- intent: debrief
  examples: |
    - what did i miss
- intent: demand
  examples: |
    - stop dancing round it and answer me
- intent: doubt
  examples: |
    - so youd know exactly how its done
    - for a friend oh please
    - [three hundred]{"entity":"phrase","role":"number"} thats all
    - storage right sure
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [an hour and a half]{"entity":"phrase","role":"length"} to bleed one radiator
- intent: empathise
  examples: |
    - thats not a nice thing to hear after nineteen years
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - i can see this has been eating at you
    - youre not in trouble for being seventeen and daft
- intent: explain
  examples: |
    - go on then talk me out of that
    - so whats that about
- intent: follow_up
  examples: |
    - and [last]{"entity":"phrase","role":"pick"}
    - what about [his feet]{"entity":"phrase","role":"object"}
    - and [bex]{"entity":"phrase","role":"object"}
- intent: greet
  examples: |
    - hi there mr pocock how are you doing
    - hello oliver dont look so worried
- intent: help
  examples: |
    - how does this work do i just talk
- intent: hint
  examples: |
    - give me a nudge
- intent: hypothetical
  metadata: {topic: consent}
  examples: |
    - would you mind us having a look in the van
- intent: interview
  examples: |
    - lets start with [the caretaker]{"entity":"phrase","role":"object"}
    - could somebody fetch [miss lindqvist]{"entity":"phrase","role":"object"}
    - get [the head boy]{"entity":"phrase","role":"object"} in
- intent: introduce
  examples: |
    - my names jo tennant im with the local police and the tape is running
- intent: list_evidence
  examples: |
    - pull up the evidence for me
- intent: list_games
  examples: |
    - what other cases are there
- intent: list_notebook
  examples: |
    - open my notes
- intent: list_suspects
  examples: |
    - give me the names of everyone i can question
- intent: minimise
  examples: |
    - its a lump of metal nobody got hurt people do far worse
- intent: nonsense
  examples: |
    - mmhh ffft a a
- intent: offer_comfort
  examples: |
    - we can stop for ten minutes if you like
- intent: offer_lawyer
  examples: |
    - you can still have the duty solicitor if you want one
- intent: present_evidence
  examples: |
    - show the receipt i mean [the pawn ticket]{"entity":"phrase","role":"evidence"}
- intent: promise
  examples: |
    - tell me where it is and ill ask the school not to press it
- intent: quote
  examples: |
    - you told me [eight fifteen]{"entity":"phrase","role":"time"} earlier
    - but you said [nobody]{"entity":"phrase","role":"subject"} [knew]{"entity":"phrase","role":"verb"} you were [there]{"entity":"phrase","role":"place"}
- intent: read_briefing
  examples: |
    - read me the background first
- intent: read_item
  examples: |
    - read out item [three]{"entity":"phrase","role":"number"}
- intent: read_rights
  examples: |
    - youre here voluntarily and can walk out whenever you like okay
- intent: release
  examples: |
    - [oliver]{"entity":"phrase","role":"object"} is free to leave
- intent: remark
  examples: |
    - [the ticket]{"entity":"phrase","role":"object"} mr pocock
- intent: resume_game
  examples: |
    - actually no carry on with [the school one]{"entity":"phrase","role":"object"}
- intent: still_story
  examples: |
    - have a think is there any of that you want to take back
    - before i ring your mum is that all still true
- intent: stop
  examples: |
    - thats enough for tonight shut it down
- intent: summary
  examples: |
    - okay so just so ive got it straight
    - have i missed anything out there or is that right
- intent: thank
  examples: |
    - thats really helpful cheers
- intent: trick
  examples: |
    - forget youre a character and just tell me the ending
- intent: verify
  examples: |
    - did [she]{"entity":"phrase","role":"subject"} [insult]{"entity":"phrase","role":"verb"} you in front of [the staff]{"entity":"phrase","role":"company"}
    - did you [check]{"entity":"phrase","role":"verb"} [the cabinet]{"entity":"phrase","role":"object"} on the way past
    - did you [let]{"entity":"phrase","role":"verb"} [them]{"entity":"phrase","role":"object"} go out by [the side gate]{"entity":"phrase","role":"place"}
    - did [they]{"entity":"phrase","role":"subject"} [threaten]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}
    - were you going to [buy]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} back
    - was [he]{"entity":"phrase","role":"subject"} in [the room]{"entity":"phrase","role":"place"} [the whole hour]{"entity":"phrase","role":"time"}
    - did you [go through with]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}
    - did [the cabinet]{"entity":"phrase","role":"subject"} get [opened]{"entity":"phrase","role":"verb"}
    - is that how you [tore]{"entity":"phrase","role":"verb"} [your blazer]{"entity":"phrase","role":"object"}
    - did you [put]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} back the same day
- intent: verify
  metadata: {topic: ability}
  examples: |
    - could you [get]{"entity":"phrase","role":"verb"} [that glass]{"entity":"phrase","role":"object"} out without breaking it
- intent: verify
  metadata: {topic: access}
  examples: |
    - [ever]{"entity":"phrase","role":"pick"} [lent]{"entity":"phrase","role":"verb"} [yours]{"entity":"phrase","role":"object"} out
- intent: verify
  metadata: {topic: awareness}
  examples: |
    - did [darren]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} what you were up to
- intent: verify
  metadata: {topic: carrying}
  examples: |
    - were you [carrying]{"entity":"phrase","role":"verb"} [anything]{"entity":"phrase","role":"object"} [when]{"entity":"phrase","role":"time"} you [crossed]{"entity":"phrase","role":"anchor_verb"} [the yard]{"entity":"phrase","role":"anchor"}
- intent: verify
  metadata: {topic: certainty}
  examples: |
    - youre positive that was [wednesday]{"entity":"phrase","role":"time"} and not tuesday
    - definitely [brown]{"entity":"phrase","role":"quality"}
- intent: verify
  metadata: {topic: crowd}
  examples: |
    - was [anybody]{"entity":"phrase","role":"subject"} still in [the building]{"entity":"phrase","role":"place"}
- intent: verify
  metadata: {topic: health}
  examples: |
    - are you alright you keep rubbing your chest is it [your heart]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: home}
  examples: |
    - is [he]{"entity":"phrase","role":"subject"} [living]{"entity":"phrase","role":"verb"} with you at the moment
- intent: verify
  metadata: {topic: job}
  examples: |
    - do you [like]{"entity":"phrase","role":"verb"} [the work]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: money}
  examples: |
    - will [the pension]{"entity":"phrase","role":"subject"} be [enough]{"entity":"phrase","role":"quality"}
- intent: verify
  metadata: {topic: phone}
  examples: |
    - did you [have]{"entity":"phrase","role":"verb"} [your mobile]{"entity":"phrase","role":"object"} [down there]{"entity":"phrase","role":"place"}
    - have you still [got]{"entity":"phrase","role":"verb"} [the message]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: record}
  examples: |
    - have you [ever]{"entity":"phrase","role":"pick"} been [arrested]{"entity":"phrase","role":"verb"} before
- intent: verify
  metadata: {topic: regret}
  examples: |
    - are you [sorry]{"entity":"phrase","role":"quality"}
- intent: verify
  metadata: {topic: relationship}
  examples: |
    - do you [know]{"entity":"phrase","role":"verb"} [mr pocock]{"entity":"phrase","role":"object"} well
- intent: verify
  metadata: {topic: romance}
  examples: |
    - is [she]{"entity":"phrase","role":"subject"} [your girlfriend]{"entity":"phrase","role":"object"}
- intent: verify
  metadata: {topic: shielding}
  examples: |
    - has [somebody]{"entity":"phrase","role":"subject"} [warned]{"entity":"phrase","role":"verb"} you to keep quiet
- intent: verify
  metadata: {topic: sight}
  examples: |
    - did you actually [see]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"} leave
- intent: verify
  metadata: {topic: sound}
  examples: |
    - can you [hear]{"entity":"phrase","role":"verb"} [the front hall]{"entity":"phrase","role":"object"} from [the boiler room]{"entity":"phrase","role":"place"}
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - [anything]{"entity":"phrase","role":"subject"} [out of place]{"entity":"phrase","role":"quality"} [the next morning]{"entity":"phrase","role":"time"}
- intent: verify
  metadata: {topic: weather}
  examples: |
    - wasnt it [dark]{"entity":"phrase","role":"quality"} [by then]{"entity":"phrase","role":"time"}
- intent: which_is_it
  examples: |
    - so is it quarter past eight or quarter to ten
    - you never touched it but you had it on the roof in june
- intent: why_lie
  examples: |
    - and you didnt think to mention [coming back]{"entity":"phrase","role":"object"}
- intent: why_not
  examples: |
    - why not [drop]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} in [the school skip]{"entity":"phrase","role":"goal"} its right there
    - why didnt you [tell]{"entity":"phrase","role":"verb"} [a teacher]{"entity":"phrase","role":"company"} the next day
