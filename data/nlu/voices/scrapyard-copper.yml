version: "3.1"
nlu:
- intent: accuse
  examples: |
    - It was you, you little scrote, wasn't it.
- intent: acknowledge
  examples: |
    - Hang about, me paperwork's all over the shop.
    - Fair dos.
    - Half a mo, biro's packed up.
    - Right you are.
    - I'm off shift in twenty so let's crack on.
    - Where's that poxy sheet got to.
    - Blimey. Okey-doke.
    - Give us a sec, can't read me own scrawl.
    - Yeah, yeah, gotcha.
    - Hold your horses, I'm still writing.
- intent: anything_else
  examples: |
    - Owt else you wanna get off your chest?
- intent: ask_about
  examples: |
    - Who's [this Nobby Crake]{"entity":"phrase","role":"object"} when he's at home?
    - What's ["bright wire"]{"entity":"phrase","role":"object"}, in English?
    - Give us the lowdown on [the Mallory twins]{"entity":"phrase","role":"object"}.
    - And who's [Fat Maureen]{"entity":"phrase","role":"object"}?
    - What's [this caper in Tilbury]{"entity":"phrase","role":"object"} all about?
- intent: ask_about
  metadata: {topic: looks}
  examples: |
    - Describe [this geezer]{"entity":"phrase","role":"object"} for us.
- intent: ask_about
  metadata: {topic: relationship}
  examples: |
    - What's the score with you and [Shaz]{"entity":"phrase","role":"object"}?
- intent: ask_account
  examples: |
    - Give us [Thursday]{"entity":"phrase","role":"time"}, top to tail.
    - Describe [this ruck]{"entity":"phrase","role":"object"} for us, blow by blow.
- intent: ask_amount
  examples: |
    - What's [a drum of that]{"entity":"phrase","role":"subject"} worth, then, ballpark?
    - How much dosh did [he]{"entity":"phrase","role":"subject"} [slip]{"entity":"phrase","role":"verb"} you?
    - What's [lead]{"entity":"phrase","role":"subject"} [going for]{"entity":"phrase","role":"verb"} [nowadays]{"entity":"phrase","role":"time"}?
    - What'd [that lot]{"entity":"phrase","role":"subject"} [fetch]{"entity":"phrase","role":"verb"} down [the smelter's]{"entity":"phrase","role":"place"}?
- intent: ask_amount
  metadata: {topic: money}
  examples: |
    - How much you [into]{"entity":"phrase","role":"quality"} [the bookie]{"entity":"phrase","role":"company"} for?
- intent: ask_choice
  examples: |
    - Was it [the Transit]{"entity":"phrase","role":"object"} or [the tipper]{"entity":"phrase","role":"object"}?
    - Did you [hoof it]{"entity":"phrase","role":"verb"} or [cadge a lift]{"entity":"phrase","role":"verb"}?
    - Was it [a bloke]{"entity":"phrase","role":"object"} or [a bird]{"entity":"phrase","role":"object"}?
    - That [before the footie]{"entity":"phrase","role":"time"} or [after]{"entity":"phrase","role":"time"}?
    - Is [he]{"entity":"phrase","role":"subject"} [a mate]{"entity":"phrase","role":"object"} or just [a punter]{"entity":"phrase","role":"object"}?
    - You [go in]{"entity":"phrase","role":"verb"} [the front]{"entity":"phrase","role":"means"} or [round the back]{"entity":"phrase","role":"means"}?
- intent: ask_choice
  metadata: {topic: pay}
  examples: |
    - [Readies]{"entity":"phrase","role":"means"} or [plastic]{"entity":"phrase","role":"means"}?
- intent: ask_count
  examples: |
    - How many [blokes]{"entity":"phrase","role":"asked"} was on [the gate]{"entity":"phrase","role":"place"}?
    - How many [runs]{"entity":"phrase","role":"asked"} did you [do]{"entity":"phrase","role":"verb"}?
    - How many [skips]{"entity":"phrase","role":"asked"} [go out]{"entity":"phrase","role":"verb"} of a week?
- intent: ask_count
  metadata: {topic: drink}
  examples: |
    - How many [jars]{"entity":"phrase","role":"asked"} had you [sunk]{"entity":"phrase","role":"verb"}?
- intent: ask_doer
  examples: |
    - Who [tipped]{"entity":"phrase","role":"verb"} you off, then?
    - Which herbert [left]{"entity":"phrase","role":"verb"} [the gate]{"entity":"phrase","role":"object"} [open]{"entity":"phrase","role":"quality"}?
    - Who was [behind the wheel]{"entity":"phrase","role":"place"}?
    - Who [bunged]{"entity":"phrase","role":"verb"} you [the monkey]{"entity":"phrase","role":"object"}?
    - Who [does]{"entity":"phrase","role":"verb"} [the books]{"entity":"phrase","role":"object"} for that dump?
- intent: ask_doer
  metadata: {topic: access}
  examples: |
    - Who [else]{"entity":"phrase","role":"excluded"} has [got]{"entity":"phrase","role":"verb"} [keys to the cage]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: accomplice, tone: accusing}
  examples: |
    - Who was in on [it]{"entity":"phrase","role":"object"} with you?
- intent: ask_doer
  metadata: {topic: confirm}
  examples: |
    - Who's gonna [back]{"entity":"phrase","role":"verb"} you up, then?
- intent: ask_doer
  metadata: {topic: culprit}
  examples: |
    - Who's your money on, then?
- intent: ask_doer
  metadata: {topic: phone}
  examples: |
    - Who [gave you a call]{"entity":"phrase","role":"verb"} [at half one]{"entity":"phrase","role":"time"}?
- intent: ask_doing
  examples: |
    - And [then]{"entity":"phrase","role":"time"} what, clever clogs?
    - What was you playing at [round about midnight]{"entity":"phrase","role":"time"}?
    - What d'you get up to [after]{"entity":"phrase","role":"time"} [the chippy]{"entity":"phrase","role":"anchor"} [shut]{"entity":"phrase","role":"anchor_verb"}?
    - What kicked off in [the car park]{"entity":"phrase","role":"place"}?
    - What was [Dez]{"entity":"phrase","role":"subject"} up to [all this time]{"entity":"phrase","role":"time"}?
    - So [he]{"entity":"phrase","role":"subject"} turns his back, and what happens [next]{"entity":"phrase","role":"time"}?
- intent: ask_duration
  examples: |
    - How long was you [mooching about]{"entity":"phrase","role":"verb"} by [the weighbridge]{"entity":"phrase","role":"place"}?
    - How long's [that crusher]{"entity":"phrase","role":"subject"} been [knackered]{"entity":"phrase","role":"quality"}?
    - How long was you in [the khazi]{"entity":"phrase","role":"place"}?
    - How long did you [have]{"entity":"phrase","role":"verb"} [the tipper]{"entity":"phrase","role":"object"} for, all told?
- intent: ask_duration
  metadata: {topic: job}
  examples: |
    - How long you been [grafting]{"entity":"phrase","role":"verb"} at [Pargeter's]{"entity":"phrase","role":"place"}?
- intent: ask_how
  examples: |
    - How'd you [shift]{"entity":"phrase","role":"verb"} [half a ton]{"entity":"phrase","role":"object"} [on your tod]{"entity":"phrase","role":"alone"}?
    - How'd you [cop]{"entity":"phrase","role":"verb"} [that shiner]{"entity":"phrase","role":"object"}?
    - How's [the weighbridge fiddle]{"entity":"phrase","role":"subject"} [work]{"entity":"phrase","role":"verb"}?
    - How'd you [wangle]{"entity":"phrase","role":"verb"} [the night off]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: distance}
  examples: |
    - How far's [the caff]{"entity":"phrase","role":"subject"} from [the yard]{"entity":"phrase","role":"source"}?
- intent: ask_how
  metadata: {topic: feeling}
  examples: |
    - How'd you [feel]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} [he]{"entity":"phrase","role":"anchor"} [docked]{"entity":"phrase","role":"anchor_verb"} [your wages]{"entity":"phrase","role":"anchor"}, gutted?
- intent: ask_how
  metadata: {topic: news}
  examples: |
    - How'd you [get wind]{"entity":"phrase","role":"verb"} of [the job]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: route}
  examples: |
    - How'd you [get back]{"entity":"phrase","role":"verb"} to [your gaff]{"entity":"phrase","role":"goal"}?
- intent: ask_more
  examples: |
    - Go on, then, don't leave us hanging.
- intent: ask_until
  examples: |
    - What time did you [clear off]{"entity":"phrase","role":"verb"}?
    - Till when was you [propping up]{"entity":"phrase","role":"verb"} [the bar]{"entity":"phrase","role":"object"}?
    - When did [the lock-in]{"entity":"phrase","role":"subject"} [wrap up]{"entity":"phrase","role":"verb"}?
    - When did [Shaz]{"entity":"phrase","role":"subject"} [sling her hook]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  examples: |
    - What did you [bung]{"entity":"phrase","role":"verb"} in [the back of the Transit]{"entity":"phrase","role":"goal"}?
    - Which [boozer]{"entity":"phrase","role":"asked"} was [this]{"entity":"phrase","role":"subject"}?
    - Remind us what you [had]{"entity":"phrase","role":"verb"} on [the trailer]{"entity":"phrase","role":"place"}.
    - What was you [reading]{"entity":"phrase","role":"verb"} in [the cab]{"entity":"phrase","role":"place"}, the racing page?
    - What did [he]{"entity":"phrase","role":"subject"} [call]{"entity":"phrase","role":"verb"} you, exactly?
    - What was under [the tarp]{"entity":"phrase","role":"place"}, then?
    - What [tackle]{"entity":"phrase","role":"asked"} d'you [keep]{"entity":"phrase","role":"verb"} in [the lock-up]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: car}
  examples: |
    - What [wheels]{"entity":"phrase","role":"asked"} you [got]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: clothes}
  examples: |
    - What [clobber]{"entity":"phrase","role":"asked"} did you [have on]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - What was you and [Crake]{"entity":"phrase","role":"subject"} [rabbiting]{"entity":"phrase","role":"verb"} about?
- intent: ask_what
  metadata: {topic: fate}
  examples: |
    - What you [done]{"entity":"phrase","role":"verb"} with [the croppers]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: food}
  examples: |
    - What'd you [have]{"entity":"phrase","role":"verb"} for [your tea]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: job}
  examples: |
    - What d'you do for a crust?
- intent: ask_what
  metadata: {topic: media}
  examples: |
    - What was on [the box]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: name}
  examples: |
    - What's your moniker, for the tape?
- intent: ask_what
  metadata: {topic: opinion}
  examples: |
    - What d'you reckon to [old Pargeter]{"entity":"phrase","role":"object"}?
- intent: ask_when
  examples: |
    - What time did you [rock up]{"entity":"phrase","role":"verb"} at [the yard]{"entity":"phrase","role":"place"}?
    - When did [the gaffer]{"entity":"phrase","role":"subject"} [show his face]{"entity":"phrase","role":"verb"}?
    - When's [this interview down the Jobcentre]{"entity":"phrase","role":"subject"}, then?
    - When d'you [last]{"entity":"phrase","role":"pick"} [see]{"entity":"phrase","role":"verb"} [the little toerag]{"entity":"phrase","role":"object"}?
    - What time's [the yard]{"entity":"phrase","role":"subject"} [open up]{"entity":"phrase","role":"verb"}?
    - When'd you [get shot of]{"entity":"phrase","role":"verb"} [the trailer]{"entity":"phrase","role":"object"}?
    - When did [this bust-up]{"entity":"phrase","role":"subject"} [kick off]{"entity":"phrase","role":"verb"}?
- intent: ask_when
  metadata: {topic: sleep}
  examples: |
    - What time d'you [hit the sack]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  examples: |
    - Where was you [Thursday night]{"entity":"phrase","role":"time"}, then, me old son?
    - Where'd you [slope off]{"entity":"phrase","role":"verb"} to [after]{"entity":"phrase","role":"time"} [last orders]{"entity":"phrase","role":"anchor"}?
    - Whereabouts did you [dump]{"entity":"phrase","role":"verb"} [the motor]{"entity":"phrase","role":"object"}?
    - Where's [your mate Dez]{"entity":"phrase","role":"subject"} [kipping]{"entity":"phrase","role":"verb"} [these days]{"entity":"phrase","role":"time"}?
    - Where was [Lenny]{"entity":"phrase","role":"subject"} [while]{"entity":"phrase","role":"time"} you was [having a fag]{"entity":"phrase","role":"anchor_verb"}?
    - Where d'you [go]{"entity":"phrase","role":"verb"} for [your fry-up]{"entity":"phrase","role":"object"}?
    - Where d'you [pick up]{"entity":"phrase","role":"verb"} [the diesel]{"entity":"phrase","role":"object"}, then?
- intent: ask_where
  metadata: {tone: accusing}
  examples: |
    - Where've you [stashed]{"entity":"phrase","role":"verb"} [the swag]{"entity":"phrase","role":"object"}?
- intent: ask_where
  metadata: {topic: alibi}
  examples: |
    - Where was you [when]{"entity":"phrase","role":"time"} [the yard]{"entity":"phrase","role":"anchor"} got [done over]{"entity":"phrase","role":"anchor_verb"}?
- intent: ask_where
  metadata: {topic: home}
  examples: |
    - Where's [your drum]{"entity":"phrase","role":"subject"}, then?
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - Where'd [all them fifty quid notes]{"entity":"phrase","role":"subject"} [come]{"entity":"phrase","role":"verb"} from?
- intent: ask_who
  examples: |
    - Who was you [knocking about]{"entity":"phrase","role":"verb"} with?
    - Who'd you [flog]{"entity":"phrase","role":"verb"} [the radiators]{"entity":"phrase","role":"object"} to?
    - Who was you [hanging about]{"entity":"phrase","role":"verb"} for?
    - Remind us who you [went]{"entity":"phrase","role":"verb"} to [the dogs]{"entity":"phrase","role":"goal"} with.
    - Who was you [on the blower]{"entity":"phrase","role":"quality"} to?
    - Who'd you [tap up]{"entity":"phrase","role":"verb"} for [the deposit]{"entity":"phrase","role":"object"}?
- intent: ask_why
  examples: |
    - What d'you [leg it]{"entity":"phrase","role":"verb"} for?
    - What was you hoping to get out of [bunging]{"entity":"phrase","role":"verb"} [the watchman]{"entity":"phrase","role":"company"} [a score]{"entity":"phrase","role":"object"}?
    - What was the flaming point of [painting]{"entity":"phrase","role":"verb"} [the van]{"entity":"phrase","role":"object"}?
    - What made you [nip back]{"entity":"phrase","role":"verb"} to [the Portakabin]{"entity":"phrase","role":"goal"}?
    - What's the big idea, [ringing]{"entity":"phrase","role":"verb"} [Shaz]{"entity":"phrase","role":"object"} [at that hour]{"entity":"phrase","role":"time"}?
    - How come you [bunked off]{"entity":"phrase","role":"verb"} [early]{"entity":"phrase","role":"time"}?
    - What d'you [want]{"entity":"phrase","role":"verb"} [an angle grinder]{"entity":"phrase","role":"object"} for?
    - What's with [the balaclava]{"entity":"phrase","role":"object"}, then?
    - Why was you [checking]{"entity":"phrase","role":"verb"} [the train times]{"entity":"phrase","role":"object"}?
    - What was in it for you, [lending]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"company"} [the van]{"entity":"phrase","role":"object"}?
    - What possessed you to [torch]{"entity":"phrase","role":"verb"} [the tyres]{"entity":"phrase","role":"object"}?
    - Why the sudden [trip to Margate]{"entity":"phrase","role":"object"}?
    - What was you after, [sniffing round]{"entity":"phrase","role":"verb"} [the substation]{"entity":"phrase","role":"place"}?
    - What did you reckon you'd gain by [grassing]{"entity":"phrase","role":"verb"} on [Lenny]{"entity":"phrase","role":"object"}?
- intent: ask_why
  metadata: {tone: accusing}
  examples: |
    - Why'd you [turn over]{"entity":"phrase","role":"verb"} [your own gaffer]{"entity":"phrase","role":"object"}?
- intent: assert
  examples: |
    - So you was down [the bookies]{"entity":"phrase","role":"place"} [all afternoon]{"entity":"phrase","role":"time"}, yeah?
    - You [had a barney]{"entity":"phrase","role":"verb"} with [the gaffer]{"entity":"phrase","role":"company"}, didn't ya?
    - So you [never]{"entity":"phrase","role":"negation"} [went]{"entity":"phrase","role":"verb"} near [the sidings]{"entity":"phrase","role":"goal"}.
    - You [borrowed]{"entity":"phrase","role":"verb"} [the tipper]{"entity":"phrase","role":"object"} off [Big Lenny]{"entity":"phrase","role":"company"}, right?
    - So [the cage]{"entity":"phrase","role":"subject"} was [empty]{"entity":"phrase","role":"quality"} [when]{"entity":"phrase","role":"time"} you [clocked on]{"entity":"phrase","role":"anchor_verb"}.
    - You [had a skinful]{"entity":"phrase","role":"verb"} and [crashed]{"entity":"phrase","role":"verb"} at [Dez's]{"entity":"phrase","role":"place"}, that it?
    - You [had a kip]{"entity":"phrase","role":"verb"} in [the cab]{"entity":"phrase","role":"place"}, then, did ya.
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - You [nicked]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} and [flogged]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} to [Crake]{"entity":"phrase","role":"company"}, didn't you, my son?
- intent: assert
  metadata: {topic: access}
  examples: |
    - [That rust bucket outside]{"entity":"phrase","role":"subject"} is [yours]{"entity":"phrase","role":"quality"}, ain't it?
- intent: assert
  metadata: {topic: money}
  examples: |
    - You're [up to your eyeballs]{"entity":"phrase","role":"quality"} with [the loan sharks]{"entity":"phrase","role":"company"}.
- intent: assert
  metadata: {topic: relationship}
  examples: |
    - [Shaz]{"entity":"phrase","role":"subject"} is [your cousin]{"entity":"phrase","role":"object"}, innit?
    - You and [Dez]{"entity":"phrase","role":"subject"} [go way back]{"entity":"phrase","role":"verb"}, don't ya.
    - [Maureen]{"entity":"phrase","role":"subject"} is [Crake's other half]{"entity":"phrase","role":"object"}, ain't she?
- intent: bait
  examples: |
    - We ain't gonna find [your boot marks]{"entity":"phrase","role":"evidence"} down [the embankment]{"entity":"phrase","role":"place"}, are we?
- intent: charge
  examples: |
    - That's it, you're nicked, I'm charging you with the theft.
- intent: charge_talk
  examples: |
    - I could nick you right now if I fancied.
- intent: chat
  examples: |
    - Gridlock on the flyover again, took me a bleeding hour.
    - Where there's muck there's brass, as me nan used to say.
    - Me plates are killing me, been on them since six.
    - Did you see United last night, what a shower.
    - No rest for the wicked, eh.
    - This tea's like dishwater.
    - Don't count your chickens, that's my motto.
    - Some muppet's pinched me parking space again.
- intent: check_claim
  examples: |
    - Get uniform to give [his alibi]{"entity":"phrase","role":"object"} the once-over.
- intent: cite_evidence
  examples: |
    - We've got [your dabs]{"entity":"phrase","role":"evidence"} all over [the cage]{"entity":"phrase","role":"object"}, matey.
    - Cop a look at [this snap]{"entity":"phrase","role":"evidence"}.
- intent: close
  examples: |
    - Right, that's your lot for now.
- intent: demand
  examples: |
    - Come on, cough it.
- intent: doubt
  examples: |
    - Pull the other one, it's got bells on.
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - Chin up, mate, you're doing alright.
- intent: explain
  examples: |
    - Talk your way out of that one.
- intent: follow_up
  examples: |
    - And [the Friday]{"entity":"phrase","role":"time"}?
    - Nah, [the other lock-up]{"entity":"phrase","role":"object"}, you plum.
- intent: greet
  examples: |
    - Alright, sunshine, how's tricks?
- intent: insult
  metadata: {tone: hostile}
  examples: |
    - You're thick as two short planks, you are.
- intent: interview
  examples: |
    - Wheel in [Crake]{"entity":"phrase","role":"object"}.
- intent: introduce
  examples: |
    - Sergeant Mulvaney, Dockside nick, and the tape's rolling.
- intent: list_suspects
  examples: |
    - Who else we got in the cells?
- intent: offer_comfort
  examples: |
    - Fancy a brew?
- intent: promise
  examples: |
    - Play ball and I'll have a word with the beak.
- intent: quote
  examples: |
    - You told us you was [tucked up]{"entity":"phrase","role":"quality"} [by ten]{"entity":"phrase","role":"time"}.
- intent: read_rights
  examples: |
    - You know the drill, you don't have to say nowt, but it all goes down.
- intent: remark
  examples: |
    - Right, let's have a natter about [that copper cable]{"entity":"phrase","role":"object"}.
    - [Pigeons]{"entity":"phrase","role":"object"}, eh, me old man kept them.
    - So [the dog]{"entity":"phrase","role":"subject"} [never]{"entity":"phrase","role":"negation"} [made a peep]{"entity":"phrase","role":"verb"}, well I never.
    - Now then, [this lock-up of yours]{"entity":"phrase","role":"object"}.
    - [Three in the morning]{"entity":"phrase","role":"time"}, funny old time for a stroll.
    - [Twelve grand]{"entity":"phrase","role":"number"} in [old wire]{"entity":"phrase","role":"object"}, stone me.
    - We'll get to [your Uncle Reg]{"entity":"phrase","role":"object"} in a tick.
    - [The sidings]{"entity":"phrase","role":"object"}, that's a new one.
    - So that's [Lenny]{"entity":"phrase","role":"subject"} out of the picture [from eleven]{"entity":"phrase","role":"time"}.
    - [Brand new trainers]{"entity":"phrase","role":"object"}, very tasty.
    - [Tilbury]{"entity":"phrase","role":"object"}, God help us.
    - So [the gaffer]{"entity":"phrase","role":"subject"} [swans off]{"entity":"phrase","role":"verb"} [at six]{"entity":"phrase","role":"time"}, lovely.
- intent: still_story
  examples: |
    - That's your story and you're sticking to it, is it?
- intent: summary
  examples: |
    - So let's see if I've got this straight, shall we.
- intent: threaten
  metadata: {tone: hostile}
  examples: |
    - Keep it up and you'll be doing porridge till you're grey.
- intent: verify
  examples: |
    - You [clock]{"entity":"phrase","role":"verb"} [the number plate]{"entity":"phrase","role":"object"}?
    - Was [the mutt]{"entity":"phrase","role":"subject"} [chained up]{"entity":"phrase","role":"quality"}?
    - [On your jack]{"entity":"phrase","role":"alone"}, was you?
    - Did you [have a butcher's]{"entity":"phrase","role":"verb"} in [the skip]{"entity":"phrase","role":"place"}?
    - You [read]{"entity":"phrase","role":"verb"} [the docket]{"entity":"phrase","role":"object"} [before]{"entity":"phrase","role":"time"} you [signed]{"entity":"phrase","role":"anchor_verb"} [it]{"entity":"phrase","role":"anchor"}?
    - Does [your guvnor]{"entity":"phrase","role":"subject"} [keep]{"entity":"phrase","role":"verb"} [records]{"entity":"phrase","role":"object"} of [the cash jobs]{"entity":"phrase","role":"object"}?
    - Did you [check]{"entity":"phrase","role":"verb"} [the padlock]{"entity":"phrase","role":"object"}, or couldn't you be arsed?
    - Did [Pargeter]{"entity":"phrase","role":"subject"} [give you the boot]{"entity":"phrase","role":"verb"}?
    - Is there [a hole]{"entity":"phrase","role":"subject"} in [the fence]{"entity":"phrase","role":"place"} round the back?
    - Them [your notes]{"entity":"phrase","role":"subject"} on [the dashboard]{"entity":"phrase","role":"place"}?
    - [Anyone]{"entity":"phrase","role":"subject"} bar [Lenny]{"entity":"phrase","role":"excluded"} [pop in]{"entity":"phrase","role":"verb"}?
    - Did [she]{"entity":"phrase","role":"subject"} [cough up]{"entity":"phrase","role":"verb"} [the rent]{"entity":"phrase","role":"object"}?
    - Was [the gaffer]{"entity":"phrase","role":"subject"} [half cut]{"entity":"phrase","role":"quality"} and all?
    - [Dez]{"entity":"phrase","role":"subject"} [chip in]{"entity":"phrase","role":"verb"} for [the petrol]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {tone: accusing}
  examples: |
    - Did you [half-inch]{"entity":"phrase","role":"verb"} [the cable]{"entity":"phrase","role":"object"}?
    - Did you [lamp]{"entity":"phrase","role":"verb"} [the night watchman]{"entity":"phrase","role":"object"} with [a scaffold pole]{"entity":"phrase","role":"means"}?
    - You [nobble]{"entity":"phrase","role":"verb"} [the cameras]{"entity":"phrase","role":"object"}?
    - Did you [slip]{"entity":"phrase","role":"verb"} [the dog]{"entity":"phrase","role":"company"} [a mickey]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: ability}
  examples: |
    - You any good with [a cutting torch]{"entity":"phrase","role":"means"}?
- intent: verify
  metadata: {topic: carrying}
  examples: |
    - Was you [tooled up]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: certainty}
  examples: |
    - You dead sure about [that]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: crowd}
  examples: |
    - Was [the Anchor]{"entity":"phrase","role":"subject"} [rammed]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: drink}
  examples: |
    - Was you [bladdered]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: family}
  examples: |
    - [Got]{"entity":"phrase","role":"verb"} [a missus]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: habit}
  examples: |
    - That [your regular]{"entity":"phrase","role":"subject"}, is it, [the Anchor]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - Did you know [the gear]{"entity":"phrase","role":"subject"} was [hooky]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: money}
  examples: |
    - Bit [skint]{"entity":"phrase","role":"quality"}, are we?
- intent: verify
  metadata: {topic: phone}
  examples: |
    - [Got]{"entity":"phrase","role":"verb"} [a burner]{"entity":"phrase","role":"object"}, have you?
- intent: verify
  metadata: {topic: quarrel}
  examples: |
    - You [got the hump]{"entity":"phrase","role":"verb"} with [Pargeter]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: record}
  examples: |
    - You [got]{"entity":"phrase","role":"verb"} [any previous]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: sight}
  examples: |
    - You [clap eyes on]{"entity":"phrase","role":"verb"} [anyone]{"entity":"phrase","role":"object"} by [the fence]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: sound}
  examples: |
    - [Hear]{"entity":"phrase","role":"verb"} [any racket]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - [Owt]{"entity":"phrase","role":"subject"} [dodgy]{"entity":"phrase","role":"quality"} [going on]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: weather}
  examples: |
    - Was it [chucking it down]{"entity":"phrase","role":"verb"}?
- intent: which_is_it
  examples: |
    - One minute it's [the pub]{"entity":"phrase","role":"place"}, next it's [your mum's]{"entity":"phrase","role":"place"}, make your mind up.
- intent: why_lie
  examples: |
    - What you been telling porkies for?
- intent: why_not
  examples: |
    - Why didn't you [give us a bell]{"entity":"phrase","role":"verb"}, then?
