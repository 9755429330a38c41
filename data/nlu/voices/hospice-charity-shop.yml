version: "3.1"
nlu:
- intent: accuse
  examples: |
    - Was it you, Edie?
- intent: acknowledge
  examples: |
    - Lovely, that's grand.
    - Bear with me, I'm all fingers and thumbs with these papers.
    - Ah, I'm with you now.
    - I've a meeting at four, but it can wait.
    - Let me just catch up with my scribbling.
    - Of course, of course.
    - Oops, there go my notes, all over the floor.
    - Okey-dokey, got that.
    - Two ticks, I'll find the right page.
- intent: anything_else
  examples: |
    - Is there anything else weighing on you?
- intent: apologise
  examples: |
    - I'm sorry, that came out sharper than I meant.
- intent: ask_about
  examples: |
    - Now who's [Mr Pellow]{"entity":"phrase","role":"object"}, I don't think I've met him?
    - What's [the rag bin]{"entity":"phrase","role":"object"}, I'm new to all this?
    - Tell me all about [your Tamsin]{"entity":"phrase","role":"object"}.
    - And who's [Biscuit]{"entity":"phrase","role":"object"}, is that the cat?
    - What's [the Friends' Committee]{"entity":"phrase","role":"object"}, then?
- intent: ask_about
  metadata: {topic: looks}
  examples: |
    - Could you describe [the lady who donated it]{"entity":"phrase","role":"object"} for me?
- intent: ask_about
  metadata: {topic: self}
  examples: |
    - I'd like to get to know you a bit, tell me about yourself.
- intent: ask_account
  examples: |
    - Why don't you just tell me about [Tuesday]{"entity":"phrase","role":"time"}, in your own way.
    - Describe [your morning]{"entity":"phrase","role":"time"} for me, right from the first cuppa.
- intent: ask_amount
  examples: |
    - Any idea what [a brooch like that]{"entity":"phrase","role":"subject"} is worth?
    - How much does [the shop]{"entity":"phrase","role":"subject"} [take]{"entity":"phrase","role":"verb"} on a good day?
    - And what did [he]{"entity":"phrase","role":"subject"} [offer]{"entity":"phrase","role":"verb"} you for [it]{"entity":"phrase","role":"object"}, roughly?
    - What did [the valuer]{"entity":"phrase","role":"subject"} think [it]{"entity":"phrase","role":"subject"} was worth?
- intent: ask_choice
  examples: |
    - Was that [before lunch]{"entity":"phrase","role":"time"} or [later on]{"entity":"phrase","role":"time"}, do you think?
    - Did you [get]{"entity":"phrase","role":"verb"} [the bus]{"entity":"phrase","role":"object"} or [a lift]{"entity":"phrase","role":"object"}?
    - Was it in [the drawer]{"entity":"phrase","role":"place"} or on [the shelf]{"entity":"phrase","role":"place"}?
    - Is [the flat]{"entity":"phrase","role":"subject"} [yours]{"entity":"phrase","role":"quality"} or [the council's]{"entity":"phrase","role":"quality"}?
    - Did you [ring]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"} or [pop round]{"entity":"phrase","role":"verb"}?
- intent: ask_choice
  metadata: {topic: demeanour}
  examples: |
    - Was [he]{"entity":"phrase","role":"subject"} [cross]{"entity":"phrase","role":"quality"}, or just [worried]{"entity":"phrase","role":"quality"}?
- intent: ask_choice
  metadata: {topic: pay}
  examples: |
    - Did [she]{"entity":"phrase","role":"subject"} [pay]{"entity":"phrase","role":"verb"} with [cash]{"entity":"phrase","role":"means"} or [her card]{"entity":"phrase","role":"means"}?
- intent: ask_count
  examples: |
    - How many [volunteers]{"entity":"phrase","role":"asked"} have you [got]{"entity":"phrase","role":"verb"} [these days]{"entity":"phrase","role":"time"}?
    - How many [bags]{"entity":"phrase","role":"asked"} [came in]{"entity":"phrase","role":"verb"} [that day]{"entity":"phrase","role":"time"}?
    - How many [customers]{"entity":"phrase","role":"asked"} did you [serve]{"entity":"phrase","role":"verb"}, at a guess?
- intent: ask_count
  metadata: {topic: habit}
  examples: |
    - How often do you [help out]{"entity":"phrase","role":"verb"} [there]{"entity":"phrase","role":"place"}?
- intent: ask_doer
  examples: |
    - Who was kind enough to [bring in]{"entity":"phrase","role":"verb"} [the box]{"entity":"phrase","role":"object"}?
    - Do you happen to know who [priced]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
    - Who [looks after]{"entity":"phrase","role":"verb"} [the Gift Aid records]{"entity":"phrase","role":"object"}?
    - Who [cashed up]{"entity":"phrase","role":"verb"} [that evening]{"entity":"phrase","role":"time"}, do you recall?
    - Who [suggested]{"entity":"phrase","role":"verb"} [the valuation]{"entity":"phrase","role":"object"}?
    - Who [called]{"entity":"phrase","role":"verb"} you into [the office]{"entity":"phrase","role":"goal"}?
    - Who [trained]{"entity":"phrase","role":"verb"} you on [the till]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: access}
  examples: |
    - Who [else]{"entity":"phrase","role":"excluded"} gets to [use]{"entity":"phrase","role":"verb"} [the safe key]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: culprit}
  examples: |
    - Just between us, who do you think might have [taken]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
- intent: ask_doing
  examples: |
    - What did you get up to [in the evening]{"entity":"phrase","role":"time"}, anything nice?
    - And what did you do [when]{"entity":"phrase","role":"time"} you [noticed]{"entity":"phrase","role":"anchor_verb"} [the gap]{"entity":"phrase","role":"anchor"}?
    - What was [Hamish]{"entity":"phrase","role":"subject"} busy with [meanwhile]{"entity":"phrase","role":"time"}?
    - How did you spend [the weekend]{"entity":"phrase","role":"time"}?
    - And [after your cuppa]{"entity":"phrase","role":"time"}, what did you do?
- intent: ask_doing
  metadata: {tone: warm}
  examples: |
    - You're doing so well, what happened [next]{"entity":"phrase","role":"time"}?
- intent: ask_duration
  examples: |
    - How long were you on [the till]{"entity":"phrase","role":"place"}, bless you?
    - About how long did [the sorting]{"entity":"phrase","role":"subject"} [take]{"entity":"phrase","role":"verb"}?
    - How long did you have to [wait]{"entity":"phrase","role":"verb"} in [the cold]{"entity":"phrase","role":"place"}?
    - How long was [the gentleman]{"entity":"phrase","role":"subject"} [browsing]{"entity":"phrase","role":"verb"}, would you say?
- intent: ask_duration
  metadata: {topic: relationship}
  examples: |
    - How long have you and [Mrs Anand]{"entity":"phrase","role":"subject"} been [pals]{"entity":"phrase","role":"object"}?
- intent: ask_how
  examples: |
    - How did you manage to [carry]{"entity":"phrase","role":"verb"} [all those bags]{"entity":"phrase","role":"object"}?
    - How did [the clasp]{"entity":"phrase","role":"subject"} come to be [loose]{"entity":"phrase","role":"quality"}?
    - How did you get [the cabinet]{"entity":"phrase","role":"object"} [open]{"entity":"phrase","role":"quality"}, it looks ever so stiff?
- intent: ask_how
  metadata: {topic: distance}
  examples: |
    - How far is [the bus stop]{"entity":"phrase","role":"subject"} from [your flat]{"entity":"phrase","role":"source"}?
- intent: ask_how
  metadata: {topic: feeling, tone: warm}
  examples: |
    - How did [that]{"entity":"phrase","role":"subject"} [leave]{"entity":"phrase","role":"verb"} you feeling, pet?
- intent: ask_how
  metadata: {topic: health}
  examples: |
    - How's [that hip]{"entity":"phrase","role":"subject"} been treating you?
- intent: ask_how
  metadata: {topic: news}
  examples: |
    - How did you [find out]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"subject"} had [gone]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: opinion}
  examples: |
    - How do you find [the new manager]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: outcome}
  examples: |
    - How did [Tamsin's interview]{"entity":"phrase","role":"subject"} [go]{"entity":"phrase","role":"verb"}, by the way?
- intent: ask_how
  metadata: {topic: procedure}
  examples: |
    - How does [the pricing]{"entity":"phrase","role":"subject"} [work]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: route}
  examples: |
    - And how did you [get]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"}, not walking, I hope?
- intent: ask_more
  metadata: {tone: warm}
  examples: |
    - That's it, keep going, I'm listening.
- intent: ask_until
  examples: |
    - And what time did you manage to [get away]{"entity":"phrase","role":"verb"}?
    - How late did they [keep]{"entity":"phrase","role":"verb"} you, you poor thing?
    - When did [the stocktake]{"entity":"phrase","role":"subject"} finally [finish]{"entity":"phrase","role":"verb"}?
    - And when did [Tamsin]{"entity":"phrase","role":"subject"} [head home]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  examples: |
    - What did you [find]{"entity":"phrase","role":"verb"} in [the coat pocket]{"entity":"phrase","role":"place"}, my love?
    - Which [drawer]{"entity":"phrase","role":"asked"} did you [put]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} in?
    - Remind me what you [wrote]{"entity":"phrase","role":"verb"} on [the ticket]{"entity":"phrase","role":"place"}, would you?
    - What sort of [records]{"entity":"phrase","role":"asked"} were in [the crate]{"entity":"phrase","role":"place"}, old jazz ones?
    - What [else]{"entity":"phrase","role":"excluded"} was in [the box]{"entity":"phrase","role":"place"}?
    - What did you [wrap]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} in?
- intent: ask_what
  metadata: {topic: clothes}
  examples: |
    - What did you [have on]{"entity":"phrase","role":"verb"} [that day]{"entity":"phrase","role":"time"}, can you remember?
- intent: ask_what
  metadata: {topic: drink}
  examples: |
    - What did you [have]{"entity":"phrase","role":"verb"} to drink at [the Copper Kettle]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: hobby}
  examples: |
    - What do you like doing on your days off?
- intent: ask_what
  metadata: {topic: media}
  examples: |
    - What are you [reading]{"entity":"phrase","role":"verb"} [at the moment]{"entity":"phrase","role":"time"}?
- intent: ask_what
  metadata: {topic: name}
  examples: |
    - What do you like to be [called]{"entity":"phrase","role":"verb"}?
- intent: ask_when
  examples: |
    - What time did you [get in]{"entity":"phrase","role":"verb"}, roughly, it needn't be exact?
    - Can you help me with when [the brooch]{"entity":"phrase","role":"subject"} [turned up]{"entity":"phrase","role":"verb"}?
    - When did you [last]{"entity":"phrase","role":"pick"} [have]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} in [your hand]{"entity":"phrase","role":"place"}?
    - Remind me when [the van]{"entity":"phrase","role":"subject"} [collects]{"entity":"phrase","role":"verb"}, would you?
    - Which day do you [see]{"entity":"phrase","role":"verb"} [your sister]{"entity":"phrase","role":"object"}?
    - When did you [start]{"entity":"phrase","role":"verb"} [worrying]{"entity":"phrase","role":"verb"} about [the rent]{"entity":"phrase","role":"object"}?
    - When did [the family]{"entity":"phrase","role":"subject"} [get in touch]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  examples: |
    - So where did [Tuesday afternoon]{"entity":"phrase","role":"time"} find you, Edie?
    - Help me out, where do you [pop]{"entity":"phrase","role":"verb"} [the donations]{"entity":"phrase","role":"object"} [when]{"entity":"phrase","role":"time"} [they]{"entity":"phrase","role":"anchor"} [come in]{"entity":"phrase","role":"anchor_verb"}?
    - And where did you [have]{"entity":"phrase","role":"verb"} [your lunch break]{"entity":"phrase","role":"object"}, somewhere nice?
    - Where was [everybody]{"entity":"phrase","role":"subject"} [else]{"entity":"phrase","role":"excluded"} [at that point]{"entity":"phrase","role":"time"}?
    - Where did [the nice young man]{"entity":"phrase","role":"subject"} [head off]{"entity":"phrase","role":"verb"} to?
    - Where do you all [hang]{"entity":"phrase","role":"verb"} [your coats]{"entity":"phrase","role":"object"}?
    - Where were you [standing]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} [she]{"entity":"phrase","role":"anchor"} [came in]{"entity":"phrase","role":"anchor_verb"}?
- intent: ask_where
  metadata: {tone: accusing}
  examples: |
    - Where did you [hide]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}, Edie, so we can get it back?
- intent: ask_where
  metadata: {tone: warm}
  examples: |
    - No rush at all, love, where did you [go]{"entity":"phrase","role":"verb"} [after]{"entity":"phrase","role":"time"} [closing]{"entity":"phrase","role":"anchor"}?
- intent: ask_where
  metadata: {topic: alibi}
  examples: |
    - Just so I can cross you off, where were you [when]{"entity":"phrase","role":"time"} [it]{"entity":"phrase","role":"anchor"} [went missing]{"entity":"phrase","role":"anchor_verb"}?
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - Where's [the little velvet box]{"entity":"phrase","role":"subject"} [got to]{"entity":"phrase","role":"verb"} [now]{"entity":"phrase","role":"time"}?
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - Where did you [get]{"entity":"phrase","role":"verb"} [that lovely scarf]{"entity":"phrase","role":"object"}?
- intent: ask_who
  examples: |
    - Who did you [have]{"entity":"phrase","role":"verb"} for company [that day]{"entity":"phrase","role":"time"}?
    - Who did you [show]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} to, just so I know?
    - Who did you [sit]{"entity":"phrase","role":"verb"} with at [the coffee morning]{"entity":"phrase","role":"place"}?
    - Who did you [turn]{"entity":"phrase","role":"verb"} to for [advice]{"entity":"phrase","role":"object"}?
    - Who did you [leave]{"entity":"phrase","role":"verb"} [the keys]{"entity":"phrase","role":"object"} with?
- intent: ask_who
  metadata: {topic: home}
  examples: |
    - Who have you [got]{"entity":"phrase","role":"verb"} at [home]{"entity":"phrase","role":"place"} with you?
- intent: ask_why
  examples: |
    - What were you hoping would come of [writing]{"entity":"phrase","role":"verb"} to [the family]{"entity":"phrase","role":"company"}?
    - Help me see the point of [taking]{"entity":"phrase","role":"verb"} [the label]{"entity":"phrase","role":"object"} off.
    - What made you think of [visiting]{"entity":"phrase","role":"verb"} [the jeweller]{"entity":"phrase","role":"object"}?
    - What was on your mind when you [swapped]{"entity":"phrase","role":"verb"} [your shift]{"entity":"phrase","role":"object"}, what was the reason?
    - What did you [need]{"entity":"phrase","role":"verb"} [the money]{"entity":"phrase","role":"object"} for, my love?
    - How come you [missed]{"entity":"phrase","role":"verb"} [choir]{"entity":"phrase","role":"object"} [that week]{"entity":"phrase","role":"time"}?
    - What was it that had you so [upset]{"entity":"phrase","role":"quality"}?
    - What made you [check]{"entity":"phrase","role":"verb"} [the hallmark]{"entity":"phrase","role":"object"}?
    - What were you hoping [Mr Pellow]{"entity":"phrase","role":"subject"} would do, why [go]{"entity":"phrase","role":"verb"} to [him]{"entity":"phrase","role":"goal"}?
    - What led you to [keep]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} [overnight]{"entity":"phrase","role":"time"}?
    - Would you mind telling me what [the padded envelope]{"entity":"phrase","role":"subject"} was for?
    - What were you hoping to get out of [the trip to Truro]{"entity":"phrase","role":"object"}?
    - What made you [stay on]{"entity":"phrase","role":"verb"} [after]{"entity":"phrase","role":"time"} [the others]{"entity":"phrase","role":"anchor"} [left]{"entity":"phrase","role":"anchor_verb"}?
- intent: ask_why
  metadata: {tone: accusing}
  examples: |
    - Help me understand why you [sold]{"entity":"phrase","role":"verb"} [the hospice's brooch]{"entity":"phrase","role":"object"}.
- intent: ask_why
  metadata: {tone: warm}
  examples: |
    - I'm not judging, I'd just like to understand why you [went back]{"entity":"phrase","role":"verb"}.
- intent: assert
  examples: |
    - So you [made]{"entity":"phrase","role":"verb"} [the tea]{"entity":"phrase","role":"object"} and [went]{"entity":"phrase","role":"verb"} back to [the stockroom]{"entity":"phrase","role":"goal"}.
    - You [stayed behind]{"entity":"phrase","role":"verb"} [to help]{"entity":"phrase","role":"reason"}, didn't you, because that's what you're like.
    - So you were out [the back]{"entity":"phrase","role":"place"} [most of the afternoon]{"entity":"phrase","role":"time"}.
    - And you [never]{"entity":"phrase","role":"negation"} [opened]{"entity":"phrase","role":"verb"} [the envelope]{"entity":"phrase","role":"object"}, of course.
    - So [he]{"entity":"phrase","role":"subject"} [walked]{"entity":"phrase","role":"verb"} you to [the stop]{"entity":"phrase","role":"goal"}, that was kind.
    - You [popped]{"entity":"phrase","role":"verb"} to [the post office]{"entity":"phrase","role":"goal"} on the way, is that right?
    - So you [tidied]{"entity":"phrase","role":"verb"} [the rails]{"entity":"phrase","role":"object"} and [turned]{"entity":"phrase","role":"verb"} [the sign]{"entity":"phrase","role":"object"} round.
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - I think you [slipped]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} into [your handbag]{"entity":"phrase","role":"goal"}, didn't you, love?
- intent: assert
  metadata: {topic: access}
  examples: |
    - [The tartan trolley]{"entity":"phrase","role":"subject"} is [yours]{"entity":"phrase","role":"quality"}, isn't it?
- intent: assert
  metadata: {topic: family}
  examples: |
    - You [lost]{"entity":"phrase","role":"verb"} [your husband]{"entity":"phrase","role":"object"} [last spring]{"entity":"phrase","role":"time"}, didn't you.
- intent: assert
  metadata: {topic: relationship}
  examples: |
    - [Tamsin]{"entity":"phrase","role":"subject"} is [your goddaughter]{"entity":"phrase","role":"object"}, isn't she?
    - You and [Hamish]{"entity":"phrase","role":"subject"} are [old friends]{"entity":"phrase","role":"object"}, I hear.
    - [Mr Pellow]{"entity":"phrase","role":"subject"} is [your next-door neighbour]{"entity":"phrase","role":"object"}, isn't he?
- intent: bait
  metadata: {topic: warning}
  examples: |
    - If we had a peek at [the camera next door]{"entity":"phrase","role":"evidence"}, would there be any surprises?
- intent: charge_talk
  examples: |
    - Nobody's talking about charging you, don't fret.
- intent: chat
  examples: |
    - Sorry to keep you, I got stuck behind the school bus.
    - My little boy had me up at five, so forgive the yawning.
    - A trouble shared is a trouble halved, my gran used to say.
    - Isn't it nice to see a bit of sun for once.
    - That plant on the sill has survived three chief inspectors.
    - Least said, soonest mended, eh.
    - I keep meaning to clear out my own wardrobe.
    - Every cloud, as they say.
    - I parked miles away and now it's going to pour.
- intent: check_claim
  examples: |
    - I'll ask my colleague to check [the bus times]{"entity":"phrase","role":"object"} now, if you would, Dev.
- intent: cite_evidence
  examples: |
    - I'm afraid [the jeweller]{"entity":"phrase","role":"evidence"} remembers you [coming in]{"entity":"phrase","role":"verb"} [on Thursday]{"entity":"phrase","role":"time"}.
    - Would you have a little look at [this receipt]{"entity":"phrase","role":"evidence"} for me?
- intent: close
  examples: |
    - That'll do us for today, I think.
- intent: demand
  metadata: {tone: warm}
  examples: |
    - I think it's time to tell me the truth now, don't you?
- intent: doubt
  examples: |
    - I'd love to believe that, I really would, but it doesn't quite fit.
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - Nobody here thinks you're a bad person.
- intent: explain
  metadata: {tone: warm}
  examples: |
    - Can you help me make sense of that?
- intent: follow_up
  examples: |
    - And how about [the Wednesday]{"entity":"phrase","role":"time"}?
    - Sorry, my fault, I meant [the glass cabinet]{"entity":"phrase","role":"object"}.
- intent: greet
  metadata: {tone: warm}
  examples: |
    - Hello there, come on in, have they been looking after you?
- intent: interview
  examples: |
    - Could you ask [Hamish]{"entity":"phrase","role":"object"} to pop in next?
- intent: introduce
  examples: |
    - I'm Bronwen, I'm one of the detectives, and we're just going to have a chat.
- intent: minimise
  metadata: {tone: warm}
  examples: |
    - With bills like those, anyone might have been tempted.
- intent: offer_comfort
  metadata: {tone: warm}
  examples: |
    - I've brought biscuits, help yourself.
- intent: promise
  examples: |
    - If you tell me now, I'll make sure they know you helped.
- intent: quote
  examples: |
    - Now you mentioned you [didn't]{"entity":"phrase","role":"negation"} [go]{"entity":"phrase","role":"verb"} into [the office]{"entity":"phrase","role":"goal"}.
- intent: read_briefing
  examples: |
    - Let me have another look at the case briefing.
- intent: remark
  examples: |
    - I thought we might start with [the shop]{"entity":"phrase","role":"object"}, nice and easy.
    - Oh, [jigsaws]{"entity":"phrase","role":"object"}, my mum can't get enough of them.
    - So [the cabinet]{"entity":"phrase","role":"subject"} was [fine]{"entity":"phrase","role":"quality"} [at four]{"entity":"phrase","role":"time"}, that's good to know.
    - Let's have a little think about [the stockroom]{"entity":"phrase","role":"object"}.
    - I'm just trying to picture [the counter]{"entity":"phrase","role":"object"}, that's all.
    - [Eleven years]{"entity":"phrase","role":"length"} of [volunteering]{"entity":"phrase","role":"object"}, that's wonderful.
    - We can leave [the bank]{"entity":"phrase","role":"object"} for later.
    - Ah, [the Copper Kettle]{"entity":"phrase","role":"object"}, they do a smashing scone.
    - So there's just [that little gap]{"entity":"phrase","role":"object"} [after three]{"entity":"phrase","role":"time"}.
    - [A sapphire]{"entity":"phrase","role":"object"} in [a bag of jumpers]{"entity":"phrase","role":"place"}, who'd have thought.
    - [Truro]{"entity":"phrase","role":"object"}, that's a fair old way.
    - So [Hamish]{"entity":"phrase","role":"subject"} [does]{"entity":"phrase","role":"verb"} [the mornings]{"entity":"phrase","role":"time"}, right you are.
- intent: still_story
  examples: |
    - Is there any bit of that you'd like to change, no harm done?
- intent: summary
  examples: |
    - Let me say it back to you, and you stop me if I go wrong.
- intent: thank
  metadata: {tone: warm}
  examples: |
    - Thank you, you've been a real star.
- intent: verify
  examples: |
    - Did you get a chance to [lock]{"entity":"phrase","role":"verb"} [the cabinet]{"entity":"phrase","role":"object"}?
    - Was [Hamish]{"entity":"phrase","role":"subject"} [in]{"entity":"phrase","role":"quality"} [that morning]{"entity":"phrase","role":"time"}?
    - Did [anyone]{"entity":"phrase","role":"subject"} [give you a hand]{"entity":"phrase","role":"verb"} with [the window display]{"entity":"phrase","role":"object"}?
    - Did you get to [read]{"entity":"phrase","role":"verb"} [the card that came with it]{"entity":"phrase","role":"object"}?
    - Did you [check]{"entity":"phrase","role":"verb"} [the pockets]{"entity":"phrase","role":"object"}, like you always do?
    - Do you [leave]{"entity":"phrase","role":"verb"} [little notes]{"entity":"phrase","role":"object"} for [each other]{"entity":"phrase","role":"company"}?
    - Did [she]{"entity":"phrase","role":"subject"} [thank]{"entity":"phrase","role":"verb"} you for [it]{"entity":"phrase","role":"object"}?
    - Is there [a back door]{"entity":"phrase","role":"subject"} to [the yard]{"entity":"phrase","role":"goal"}?
    - Did you [remember]{"entity":"phrase","role":"verb"} [your glasses]{"entity":"phrase","role":"object"}?
    - Did [the manager]{"entity":"phrase","role":"subject"} [look in]{"entity":"phrase","role":"verb"} at all?
    - Was [the stockroom light]{"entity":"phrase","role":"subject"} [on]{"entity":"phrase","role":"quality"}, can you picture it?
- intent: verify
  metadata: {tone: accusing}
  examples: |
    - I have to ask, Edie, did you [take]{"entity":"phrase","role":"verb"} [the brooch]{"entity":"phrase","role":"object"} from [the safe]{"entity":"phrase","role":"source"}?
    - Between us, did you [pocket]{"entity":"phrase","role":"verb"} [some of the takings]{"entity":"phrase","role":"object"}?
    - Did you [change]{"entity":"phrase","role":"verb"} [the figures]{"entity":"phrase","role":"object"} in [the book]{"entity":"phrase","role":"place"} [to cover it up]{"entity":"phrase","role":"reason"}?
    - Did you [swap]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} for [a paste one]{"entity":"phrase","role":"object"}, my love?
- intent: verify
  metadata: {tone: warm}
  examples: |
    - Were you all [on your own]{"entity":"phrase","role":"alone"}, sweetheart?
- intent: verify
  metadata: {topic: ability}
  examples: |
    - Are you able to [work]{"entity":"phrase","role":"verb"} [the card machine]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: car}
  examples: |
    - Do you still [drive]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: carrying}
  examples: |
    - Did you [have]{"entity":"phrase","role":"verb"} [your shopping]{"entity":"phrase","role":"object"} with you?
- intent: verify
  metadata: {topic: certainty}
  examples: |
    - Are you fairly sure about [that]{"entity":"phrase","role":"object"}, it's fine if not?
- intent: verify
  metadata: {topic: confirm}
  examples: |
    - Is there [someone]{"entity":"phrase","role":"subject"} who could [put in a word]{"entity":"phrase","role":"verb"} and say you were [there]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: crime}
  examples: |
    - Has [anyone]{"entity":"phrase","role":"subject"} explained why you're here?
- intent: verify
  metadata: {topic: crowd}
  examples: |
    - Were you [rushed off your feet]{"entity":"phrase","role":"quality"} [that day]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: family}
  examples: |
    - Any [grandchildren]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: food}
  examples: |
    - Did you manage to [get a bite]{"entity":"phrase","role":"verb"} [at lunchtime]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: habit}
  examples: |
    - Do you usually [do]{"entity":"phrase","role":"verb"} [the banking]{"entity":"phrase","role":"object"} [on Fridays]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - Did you realise [the stones]{"entity":"phrase","role":"subject"} were [real]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: money, tone: warm}
  examples: |
    - Have things been a bit [tight]{"entity":"phrase","role":"quality"} [lately]{"entity":"phrase","role":"time"}, there's no shame in it?
- intent: verify
  metadata: {topic: phone}
  examples: |
    - Did you [call]{"entity":"phrase","role":"verb"} [your daughter]{"entity":"phrase","role":"object"} [that night]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: relationship}
  examples: |
    - Do you [get on]{"entity":"phrase","role":"verb"} all right with [Mrs Anand]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: reported}
  examples: |
    - Did you [tell]{"entity":"phrase","role":"verb"} [anybody]{"entity":"phrase","role":"company"} apart from [Tamsin]{"entity":"phrase","role":"excluded"}?
- intent: verify
  metadata: {topic: sight}
  examples: |
    - Did you happen to [spot]{"entity":"phrase","role":"verb"} [anyone]{"entity":"phrase","role":"object"} by [the counter]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: sleep}
  examples: |
    - Did you [get any sleep]{"entity":"phrase","role":"verb"} [afterwards]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: sound}
  examples: |
    - Did you [hear]{"entity":"phrase","role":"verb"} [the shop bell]{"entity":"phrase","role":"object"} at all?
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - Did [anything]{"entity":"phrase","role":"subject"} [strike]{"entity":"phrase","role":"verb"} you as [a bit odd]{"entity":"phrase","role":"quality"}, however small?
- intent: verify
  metadata: {topic: weather}
  examples: |
    - Was it [a nice day]{"entity":"phrase","role":"object"} for it?
- intent: which_is_it
  examples: |
    - I've got [three o'clock]{"entity":"phrase","role":"time"} here and [five]{"entity":"phrase","role":"time"} there, so which shall I keep?
- intent: why_lie
  metadata: {tone: warm}
  examples: |
    - What stopped you telling me before, were you frightened?
- intent: why_not
  examples: |
    - Was there a reason you didn't just [ask]{"entity":"phrase","role":"verb"} [Hamish]{"entity":"phrase","role":"company"}?
