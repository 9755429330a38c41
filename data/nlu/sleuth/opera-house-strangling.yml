version: "3.1"
nlu:
- intent: accuse
  examples: |
    - I knew it was you the first five minutes
- intent: acknowledge
  examples: |
    - No kidding.
    - Well, that explains that
    - Hey, that's between you and the tax man
- intent: anything_else
  examples: |
    - Anything I left out?
- intent: apologise
  examples: |
    - Gee, I hate to bother you at a time like this, sir
- intent: ask_about
  examples: |
    - "[Artistic differences]{"entity":"phrase","role":"object"}", now what would that be in plain English?
    - What [score]{"entity":"phrase","role":"object"}?
    - [The understudy]{"entity":"phrase","role":"object"}, huh, what's her story?
- intent: ask_about
  metadata: {topic: looks}
  examples: |
    - [This fella with the roses]{"entity":"phrase","role":"object"}, give me a picture of him
- intent: ask_about
  metadata: {topic: opinion}
  examples: |
    - What was [she]{"entity":"phrase","role":"subject"} like when the curtain was down?
- intent: ask_about
  metadata: {topic: self}
  examples: |
    - Tell me about yourself, I bet you've seen some things
- intent: ask_account
  examples: |
    - Just take me through [those twenty minutes]{"entity":"phrase","role":"time"} like I'm a six year old
- intent: ask_amount
  examples: |
    - What'd [he]{"entity":"phrase","role":"subject"} [slip]{"entity":"phrase","role":"verb"} you?
    - How much did [she]{"entity":"phrase","role":"subject"} [want]{"entity":"phrase","role":"verb"}?
- intent: ask_amount
  metadata: {topic: money}
  examples: |
    - If it's not too personal, what does [a job like that]{"entity":"phrase","role":"subject"} [pull down]{"entity":"phrase","role":"verb"}?
- intent: ask_choice
  examples: |
    - Was [it]{"entity":"phrase","role":"subject"} [open]{"entity":"phrase","role":"quality"} or [shut]{"entity":"phrase","role":"quality"}?
    - Did [he]{"entity":"phrase","role":"subject"} [leave]{"entity":"phrase","role":"verb"} [before]{"entity":"phrase","role":"time"} [the bell]{"entity":"phrase","role":"anchor"} or [after]{"entity":"phrase","role":"time"}?
- intent: ask_choice
  metadata: {topic: looks}
  examples: |
    - [tall]{"entity":"phrase","role":"quality"}, [short]{"entity":"phrase","role":"quality"}?
- intent: ask_count
  metadata: {topic: access}
  examples: |
    - How many [keys]{"entity":"phrase","role":"asked"} to [that room]{"entity":"phrase","role":"place"} are floating around?
- intent: ask_doer
  examples: |
    - Who [broke]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} off?
    - [That carnation]{"entity":"phrase","role":"object"} in your lapel, who [pinned]{"entity":"phrase","role":"verb"} it on?
    - Who [tipped]{"entity":"phrase","role":"verb"} you off to [get dressed]{"entity":"phrase","role":"verb"}?
- intent: ask_doer
  metadata: {topic: awareness}
  examples: |
    - Who [knows]{"entity":"phrase","role":"verb"} about [it]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: crowd}
  examples: |
    - Who [else]{"entity":"phrase","role":"excluded"} was [hanging around]{"entity":"phrase","role":"verb"} [that corridor]{"entity":"phrase","role":"place"}?
- intent: ask_doer
  metadata: {topic: culprit}
  examples: |
    - If you had to bet the rent, who'd you [pick]{"entity":"phrase","role":"verb"}?
- intent: ask_doer
  metadata: {topic: motive}
  examples: |
    - Okay, everybody, but who's at the head of the line?
    - So who [collects]{"entity":"phrase","role":"verb"} [the insurance]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: origin}
  examples: |
    - A present from who?
- intent: ask_doing
  examples: |
    - Okay, so you're in your room, [then]{"entity":"phrase","role":"time"} what?
- intent: ask_duration
  examples: |
    - How long does [that]{"entity":"phrase","role":"subject"} [run]{"entity":"phrase","role":"verb"}?
    - How long was [he]{"entity":"phrase","role":"subject"} [back there]{"entity":"phrase","role":"place"}?
- intent: ask_duration
  metadata: {topic: family}
  examples: |
    - How many years you been [married]{"entity":"phrase","role":"quality"}?
- intent: ask_duration
  metadata: {topic: job}
  examples: |
    - And you been at [it]{"entity":"phrase","role":"object"} how long?
- intent: ask_how
  examples: |
    - How could you [tell]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: certainty}
  examples: |
    - How can you [tell]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: distance}
  examples: |
    - From [your booth]{"entity":"phrase","role":"source"} to [her room]{"entity":"phrase","role":"goal"}, how far we talking?
- intent: ask_how
  metadata: {topic: feeling}
  examples: |
    - How'd [that]{"entity":"phrase","role":"subject"} [sit]{"entity":"phrase","role":"verb"} with you?
    - And you went out and conducted act three, what was [that]{"entity":"phrase","role":"subject"} like?
- intent: ask_how
  metadata: {topic: looks}
  examples: |
    - How'd [he]{"entity":"phrase","role":"subject"} [look]{"entity":"phrase","role":"verb"} coming out?
- intent: ask_how
  metadata: {topic: name}
  examples: |
    - How do you [spell]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"}, sir, with a K?
- intent: ask_how
  metadata: {topic: relationship}
  examples: |
    - You and [Madame Orsini]{"entity":"phrase","role":"company"}, how'd you two [get along]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: route}
  examples: |
    - How do you [get]{"entity":"phrase","role":"verb"} [there]{"entity":"phrase","role":"goal"} from [the pit]{"entity":"phrase","role":"source"}?
    - [He]{"entity":"phrase","role":"subject"} [come]{"entity":"phrase","role":"verb"} by [cab]{"entity":"phrase","role":"means"} or what?
- intent: ask_how
  metadata: {topic: vantage}
  examples: |
    - From where you stood, how good a look did you [get]{"entity":"phrase","role":"verb"} at [him]{"entity":"phrase","role":"object"}?
- intent: ask_more
  examples: |
    - Don't stop there, ma'am
- intent: ask_until
  examples: |
    - And you [hung up]{"entity":"phrase","role":"verb"} when, about?
- intent: ask_until
  metadata: {topic: relationship}
  examples: |
    - And [that]{"entity":"phrase","role":"subject"} [went on]{"entity":"phrase","role":"verb"} till when?
- intent: ask_what
  examples: |
    - [Threw]{"entity":"phrase","role":"verb"} what, the whole vase?
    - What was [she]{"entity":"phrase","role":"subject"} [holding]{"entity":"phrase","role":"verb"} over you?
- intent: ask_what
  metadata: {topic: age}
  examples: |
    - How old a girl is [she]{"entity":"phrase","role":"subject"}?
    - Mind my asking how old a man you are?
- intent: ask_what
  metadata: {topic: car}
  examples: |
    - That's some automobile, what [make]{"entity":"phrase","role":"asked"} do you [drive]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: carrying}
  examples: |
    - What was [he]{"entity":"phrase","role":"subject"} [holding]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: clothes}
  examples: |
    - What'd [he]{"entity":"phrase","role":"subject"} [have on]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - What did [the two of you]{"entity":"phrase","role":"subject"} [go over]{"entity":"phrase","role":"verb"}?
    - His exact words, if you can
- intent: ask_what
  metadata: {topic: crime}
  examples: |
    - How much have [they]{"entity":"phrase","role":"subject"} [told]{"entity":"phrase","role":"verb"} you about [what happened downstairs]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: duties}
  examples: |
    - Now a conductor, what is it [he]{"entity":"phrase","role":"subject"} actually [does]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: fate}
  examples: |
    - What'd you [do]{"entity":"phrase","role":"verb"} with [the gloves]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: food}
  examples: |
    - What kind of [sandwich]{"entity":"phrase","role":"asked"}?
- intent: ask_what
  metadata: {topic: hobby}
  examples: |
    - What's [he]{"entity":"phrase","role":"subject"} [do]{"entity":"phrase","role":"verb"} with himself all day, golf?
- intent: ask_what
  metadata: {topic: media}
  examples: |
    - And [the ball game]{"entity":"phrase","role":"subject"}, what was the score?
- intent: ask_what
  metadata: {topic: punishment}
  examples: |
    - What do you figure [a jury]{"entity":"phrase","role":"subject"} oughta [give]{"entity":"phrase","role":"verb"} you?
- intent: ask_what
  metadata: {topic: sound}
  examples: |
    - [Singing]{"entity":"phrase","role":"verb"} what?
- intent: ask_what
  metadata: {topic: unusual}
  examples: |
    - What [struck]{"entity":"phrase","role":"verb"} you as [out of kilter]{"entity":"phrase","role":"quality"}?
- intent: ask_when
  examples: |
    - and [this]{"entity":"phrase","role":"subject"} was when?
    - That would be at what time?
    - When did [he]{"entity":"phrase","role":"subject"} [do]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"}?
    - What time do you [go on]{"entity":"phrase","role":"verb"} [the door]{"entity":"phrase","role":"place"}?
    - When did [the husband]{"entity":"phrase","role":"subject"} [show up]{"entity":"phrase","role":"verb"}?
- intent: ask_when
  metadata: {topic: decision}
  examples: |
    - How far back did you start [planning]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
- intent: ask_where
  examples: |
    - So you come off the podium and you [head]{"entity":"phrase","role":"verb"} where?
    - Where's [that]{"entity":"phrase","role":"subject"} [come out]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: alibi}
  examples: |
    - Miss Dale, routine question, where were you [at the time it happened]{"entity":"phrase","role":"time"}?
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - And [the old one]{"entity":"phrase","role":"subject"}, where'd that [end up]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: home}
  examples: |
    - Whereabouts do you [hang your hat]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: news}
  examples: |
    - Where were you [standing]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} you [got]{"entity":"phrase","role":"anchor_verb"} [the word]{"entity":"phrase","role":"anchor"}?
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - [This scarf]{"entity":"phrase","role":"object"}, where'd [she]{"entity":"phrase","role":"subject"} [get]{"entity":"phrase","role":"verb"} it?
- intent: ask_who
  metadata: {topic: home}
  examples: |
    - All those rooms, who do you [share]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} with?
- intent: ask_who
  metadata: {topic: phone}
  examples: |
    - who to?
- intent: ask_why
  examples: |
    - What [set]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"} off?
    - Why [change]{"entity":"phrase","role":"verb"} [your shirt]{"entity":"phrase","role":"object"}?
    - Now why would [a soprano]{"entity":"phrase","role":"subject"} [have]{"entity":"phrase","role":"verb"} [the conductor's score]{"entity":"phrase","role":"object"}?
- intent: ask_why
  metadata: {tone: accusing}
  examples: |
    - What I can't figure is why you [killed]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"}
- intent: assert
  examples: |
    - I understand you're the one who [found]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"}
    - So [she]{"entity":"phrase","role":"subject"} was still [alive]{"entity":"phrase","role":"quality"} [when]{"entity":"phrase","role":"time"} [he]{"entity":"phrase","role":"anchor"} [went out]{"entity":"phrase","role":"anchor_verb"}
    - You [walked]{"entity":"phrase","role":"verb"} right by [her door]{"entity":"phrase","role":"place"}, you [never]{"entity":"phrase","role":"negation"} [went in]{"entity":"phrase","role":"verb"}
    - and you were on [the phone]{"entity":"phrase","role":"means"} with [your agent]{"entity":"phrase","role":"company"} [the whole intermission]{"entity":"phrase","role":"time"}
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - You [put on]{"entity":"phrase","role":"verb"} [the record]{"entity":"phrase","role":"object"} [so they'd think she was alive]{"entity":"phrase","role":"reason"}
- intent: bait
  examples: |
    - So there's no way [a petal off that flower]{"entity":"phrase","role":"evidence"} could turn up in [her room]{"entity":"phrase","role":"place"}
    - What would you say if I told you [the switchboard]{"entity":"phrase","role":"evidence"} keeps a list?
- intent: catch_slip
  examples: |
    - See, that's funny, because you said strangled before I did
- intent: charge
  examples: |
    - I'm placing you under arrest, sir
- intent: charge_talk
  examples: |
    - Relax, miss, nobody's booking anybody
- intent: chat
  examples: |
    - Say, those are terrific shoes
    - My wife, she's nuts about the opera, me I fall asleep
    - You ever try the chili at that place on the corner?
- intent: check_claim
  examples: |
    - Sergeant, run down [that phone call]{"entity":"phrase","role":"object"} for me, will you
    - have somebody verify claim [2]{"entity":"phrase","role":"number"}
    - get a uniform to confirm [the cab]{"entity":"phrase","role":"object"}
- intent: cite_evidence
  examples: |
    - Reason I ask, [a stagehand]{"entity":"phrase","role":"evidence"} says he could hear you [snoring]{"entity":"phrase","role":"verb"}
    - Well, here's my problem, [the operator]{"entity":"phrase","role":"evidence"} has that call ending [after two minutes]{"entity":"phrase","role":"time"}
    - Now take a gander at [this photograph]{"entity":"phrase","role":"evidence"}
    - We dug [the carnation]{"entity":"phrase","role":"evidence"} out from under [the body]{"entity":"phrase","role":"place"}
- intent: close
  examples: |
    - I've taken up enough of your time, sir, I'll get out of your hair
    - That's all, really, good night
    - You can go get that wig off, miss, we're done for now
- intent: compare
  examples: |
    - Because [the maestro]{"entity":"phrase","role":"subject"}, he tells it that you [went]{"entity":"phrase","role":"verb"} [in there]{"entity":"phrase","role":"goal"} [at nine thirty]{"entity":"phrase","role":"time"}
- intent: count_checks
  examples: |
    - how many favors do I have left with the sergeant
- intent: debrief
  examples: |
    - so how'd the old bloodhound do
- intent: demand
  examples: |
    - Whaddaya say we call it a night and you tell me
- intent: doubt
  examples: |
    - Water off a duck's back. Sure.
    - Already in [her costume]{"entity":"phrase","role":"object"}. Before anybody knew she was dead. Isn't that something
    - So one of you is kidding me
    - Now that's almost too neat
    - Planted. By the wardrobe lady. With her arthritis.
- intent: emergency
  examples: |
    - hold on, real life, I smell gas in my apartment and I'm getting dizzy
- intent: empathise
  examples: |
    - Boy, that's a gift, an ear like that
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - Nineteen years, that's like losing family, I'm real sorry
- intent: explain
  examples: |
    - Maybe you can help me with that
    - No flower. You see what I'm getting at?
- intent: follow_up
  examples: |
    - how about [the first]{"entity":"phrase","role":"time"}?
    - I meant [on the dressing table]{"entity":"phrase","role":"place"}
    - even [the big shots]{"entity":"phrase","role":"object"}?
- intent: greet
  examples: |
    - How you doing, old-timer?
    - Me again, sir
- intent: greet
  metadata: {tone: warm}
  examples: |
    - Hiya, ma'am, they keeping you comfortable out there?
- intent: hint
  examples: |
    - Something's bothering me and I can't put my finger on it, help me out
- intent: hypothetical
  examples: |
    - Just for fun, say you wanted to kill her, how would you work it?
- intent: insult
  metadata: {tone: hostile}
  examples: |
    - For a genius you're kind of a dope
- intent: interview
  examples: |
    - Ask [the maestro]{"entity":"phrase","role":"object"} if he can spare me a minute
    - Get me [the wardrobe lady]{"entity":"phrase","role":"object"}
    - [next]{"entity":"phrase","role":"pick"} customer
    - Is [the stage doorman]{"entity":"phrase","role":"object"} still around? Send him up
    - let's have [Kessler]{"entity":"phrase","role":"object"} back
- intent: introduce
  examples: |
    - Lieutenant Carbone, Homicide, the badge is in here someplace
- intent: list_evidence
  examples: |
    - what'd the lab boys send over
- intent: list_games
  examples: |
    - what've you got on the books for me today
- intent: list_notebook
  examples: |
    - where's my notebook, what've I got written
- intent: list_suspects
  examples: |
    - who've we got waiting out there, Sergeant?
- intent: minimise
  examples: |
    - Listen, four hours of that stuff, who wouldn't doze off
- intent: minimise
  metadata: {tone: warm}
  examples: |
    - She had you over a barrel, a saint would've blown his top
- intent: new_case
  examples: |
    - Gimme [the opera house case]{"entity":"phrase","role":"object"}
- intent: offer_comfort
  examples: |
    - You want a hard-boiled egg? I got two
- intent: offer_lawyer
  examples: |
    - You wanna call your attorney, I wouldn't be offended
- intent: promise
  examples: |
    - You come across now, I'll talk to the DA myself
- intent: quote
  examples: |
    - And you just told me [nobody]{"entity":"phrase","role":"subject"} [gets by]{"entity":"phrase","role":"verb"} you
    - I wrote it down, see, "[on the line]{"entity":"phrase","role":"place"} [till the bell]{"entity":"phrase","role":"time"}"
- intent: read_briefing
  examples: |
    - I left my notes in the other raincoat, run the case by me again
- intent: read_item
  examples: |
    - read me [the coroner's thing]{"entity":"phrase","role":"evidence"}
    - what's it say on item [5]{"entity":"phrase","role":"number"}
- intent: read_rights
  examples: |
    - They make me say this, you got the right to remain silent and so forth
- intent: remark
  examples: |
    - I got this thing, little details keep me up nights
    - Take [the second intermission]{"entity":"phrase","role":"time"}.
    - Oh, just one more thing
    - Which puts me right back with [the fella with the stick]{"entity":"phrase","role":"object"}
- intent: repeat
  examples: |
    - I'm sorry, who? Say that once more
- intent: still_story
  examples: |
    - You're gonna stay with that, sir?
- intent: summary
  examples: |
    - I just wanna be sure I got it down right for the report
    - That about the size of it?
- intent: thank
  examples: |
    - You've been a peach
    - Appreciate it, Pop
- intent: threaten
  examples: |
    - I'd hate to have to go over all this with your wife and her mother
- intent: verify
  examples: |
    - [She]{"entity":"phrase","role":"subject"} [threw]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} at you?
    - Did [she]{"entity":"phrase","role":"subject"} [insult]{"entity":"phrase","role":"verb"} you in front of [the orchestra]{"entity":"phrase","role":"company"}?
    - Is [he]{"entity":"phrase","role":"subject"} the one who's gonna [release]{"entity":"phrase","role":"verb"} [the album]{"entity":"phrase","role":"object"}?
    - Did you [have]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} [in the third act]{"entity":"phrase","role":"time"}?
    - You [touch]{"entity":"phrase","role":"verb"} [anything]{"entity":"phrase","role":"object"}?
    - Were you in charge of [the spare]{"entity":"phrase","role":"object"}?
    - [He]{"entity":"phrase","role":"subject"} [promised]{"entity":"phrase","role":"verb"} you [the part]{"entity":"phrase","role":"object"}?
    - And you [let]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} go on through?
    - You [step away]{"entity":"phrase","role":"verb"} at all?
    - Is there [another way in]{"entity":"phrase","role":"subject"}?
    - [She]{"entity":"phrase","role":"subject"} [threatened]{"entity":"phrase","role":"verb"} to [go]{"entity":"phrase","role":"verb"} to [the papers]{"entity":"phrase","role":"goal"}?
- intent: verify
  metadata: {topic: ability}
  examples: |
    - Would [she]{"entity":"phrase","role":"subject"} [have]{"entity":"phrase","role":"verb"} [the strength]{"entity":"phrase","role":"object"} for it?
- intent: verify
  metadata: {topic: accomplice}
  examples: |
    - Was [the girl]{"entity":"phrase","role":"subject"} [in on it]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: awareness}
  examples: |
    - Did [your wife]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: certainty}
  examples: |
    - Couldn't have been [a phonograph record]{"entity":"phrase","role":"subject"}?
- intent: verify
  metadata: {topic: confirm}
  examples: |
    - And [he]{"entity":"phrase","role":"subject"}'ll [back]{"entity":"phrase","role":"verb"} you up on that?
- intent: verify
  metadata: {topic: drink}
  examples: |
    - You [have]{"entity":"phrase","role":"verb"} [a little something]{"entity":"phrase","role":"object"} to steady the nerves?
    - Had [he]{"entity":"phrase","role":"subject"} [had a few]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: habit}
  examples: |
    - You [do]{"entity":"phrase","role":"verb"} [that]{"entity":"phrase","role":"object"} [every performance]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: health}
  examples: |
    - That's a nasty cough, you [seeing]{"entity":"phrase","role":"verb"} [somebody]{"entity":"phrase","role":"object"} for it?
- intent: verify
  metadata: {topic: money}
  examples: |
    - Is [he]{"entity":"phrase","role":"subject"} [hard up]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: motive}
  examples: |
    - [She]{"entity":"phrase","role":"subject"} [have]{"entity":"phrase","role":"verb"} [any enemies]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: news}
  examples: |
    - And did [he]{"entity":"phrase","role":"subject"} [say]{"entity":"phrase","role":"verb"} how she died?
- intent: verify
  metadata: {topic: pay}
  examples: |
    - You wouldn't [have]{"entity":"phrase","role":"verb"} [the receipt]{"entity":"phrase","role":"object"} on you
- intent: verify
  metadata: {topic: phone}
  examples: |
    - [Make]{"entity":"phrase","role":"verb"} [any calls]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: procedure}
  examples: |
    - [Everybody]{"entity":"phrase","role":"subject"} has to [check in]{"entity":"phrase","role":"verb"} with you?
- intent: verify
  metadata: {topic: record}
  examples: |
    - [The husband]{"entity":"phrase","role":"subject"} [ever]{"entity":"phrase","role":"pick"} been [in trouble with us]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: regret}
  examples: |
    - If you could [take]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} back, would you?
- intent: verify
  metadata: {topic: romance}
  examples: |
    - Forgive me, I gotta ask, was it [ever]{"entity":"phrase","role":"pick"} [more than professional]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: route}
  examples: |
    - That [takes]{"entity":"phrase","role":"verb"} you past [her door]{"entity":"phrase","role":"place"}, doesn't it or does it?
- intent: verify
  metadata: {topic: sleep}
  examples: |
    - You didn't maybe [rest your eyes]{"entity":"phrase","role":"verb"} a little?
- intent: verify
  metadata: {topic: sound}
  examples: |
    - [Hear]{"entity":"phrase","role":"verb"} [anything]{"entity":"phrase","role":"object"} through it?
- intent: verify
  metadata: {topic: vantage}
  examples: |
    - Could you [make out]{"entity":"phrase","role":"verb"} [his face]{"entity":"phrase","role":"object"} without [your glasses]{"entity":"phrase","role":"means"}?
- intent: verify
  metadata: {topic: weather}
  examples: |
    - Was it [raining]{"entity":"phrase","role":"verb"} by [then]{"entity":"phrase","role":"time"}?
- intent: which_is_it
  examples: |
    - First it's twenty minutes, now it's a couple, I'm getting confused here
- intent: why_lie
  examples: |
    - Why would a man fib about a little thing like that?
- intent: why_not
  examples: |
    - And if you saw her lying there, how come you didn't [holler]{"entity":"phrase","role":"verb"} for [help]{"entity":"phrase","role":"object"}?
