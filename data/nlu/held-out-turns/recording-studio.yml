version: "3.1"
nlu:
- intent: accuse
  metadata: {tone: accusing}
  examples: |
    - You're the killer.
- intent: acknowledge
  examples: |
    - I can't promise you anything.
- intent: affirm
  examples: |
    - Yes please.
- intent: anything_else
  examples: |
    - Is there anything you want to add?
- intent: apologise
  examples: |
    - Sorry to keep you waiting.
- intent: ask_about
  examples: |
    - What do you mean by [difficult]{"entity":"phrase","role":"object"}?
    - What's [a bounce]{"entity":"phrase","role":"object"}?
    - What's this about [a publishing deal]{"entity":"phrase","role":"object"}?
    - Who's [Kit]{"entity":"phrase","role":"object"}?
    - What's the story with [the missing guitar]{"entity":"phrase","role":"object"}?
- intent: ask_about
  metadata: {topic: opinion}
  examples: |
    - What was [he]{"entity":"phrase","role":"subject"} like?
- intent: ask_account
  examples: |
    - Talk me through [Wednesday's session]{"entity":"phrase","role":"object"}.
- intent: ask_amount
  examples: |
    - What's [it]{"entity":"phrase","role":"subject"} worth?
- intent: ask_choice
  examples: |
    - [Front door]{"entity":"phrase","role":"means"} or [the loading bay]{"entity":"phrase","role":"means"}?
- intent: ask_count
  examples: |
    - How many [takes]{"entity":"phrase","role":"asked"} did [she]{"entity":"phrase","role":"subject"} [do]{"entity":"phrase","role":"verb"}?
- intent: ask_doer
  examples: |
    - Who [wrote]{"entity":"phrase","role":"verb"} [the single]{"entity":"phrase","role":"object"}?
    - Who was [shouting]{"entity":"phrase","role":"verb"}?
- intent: ask_doer
  metadata: {topic: motive}
  examples: |
    - Who [gets]{"entity":"phrase","role":"verb"} [the rights]{"entity":"phrase","role":"object"} [now]{"entity":"phrase","role":"time"}?
- intent: ask_doing
  examples: |
    - What did you do [once]{"entity":"phrase","role":"time"} [the band]{"entity":"phrase","role":"anchor"} had [gone]{"entity":"phrase","role":"anchor_verb"}?
    - What was going on [when]{"entity":"phrase","role":"time"} you [came back]{"entity":"phrase","role":"anchor_verb"}?
- intent: ask_duration
  examples: |
    - How long does [that]{"entity":"phrase","role":"subject"} [take]{"entity":"phrase","role":"verb"}?
    - How long were you [gone]{"entity":"phrase","role":"quality"}?
- intent: ask_duration
  metadata: {topic: job}
  examples: |
    - How long have you been in [the band]{"entity":"phrase","role":"place"}?
- intent: ask_duration
  metadata: {topic: relationship}
  examples: |
    - How long had you [known]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: certainty}
  examples: |
    - How can you be so exact?
- intent: ask_how
  metadata: {topic: demeanour}
  examples: |
    - How did [Marcus]{"entity":"phrase","role":"subject"} [seem]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: feeling}
  examples: |
    - How did [that]{"entity":"phrase","role":"subject"} [make you feel]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: health}
  examples: |
    - How did you [hurt]{"entity":"phrase","role":"verb"} [your hand]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: introduction}
  examples: |
    - How did you [meet]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: news}
  examples: |
    - How did you [hear]{"entity":"phrase","role":"verb"} he was dead?
- intent: ask_how
  metadata: {topic: pay}
  examples: |
    - How did you [pay]{"entity":"phrase","role":"verb"}?
- intent: ask_how
  metadata: {topic: route}
  examples: |
    - How did you [get]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"}?
- intent: ask_more
  examples: |
    - Keep going.
- intent: ask_until
  examples: |
    - What time did [the session]{"entity":"phrase","role":"subject"} [finish]{"entity":"phrase","role":"verb"}?
    - And you [left]{"entity":"phrase","role":"verb"} when?
    - What time did you [leave]{"entity":"phrase","role":"verb"} [there]{"entity":"phrase","role":"source"}?
- intent: ask_until
  metadata: {topic: relationship}
  examples: |
    - When did [it]{"entity":"phrase","role":"subject"} [end]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  examples: |
    - What were you [recording]{"entity":"phrase","role":"verb"}?
    - Whose [bike]{"entity":"phrase","role":"asked"}?
    - What was on [the track]{"entity":"phrase","role":"place"}?
    - Which [club]{"entity":"phrase","role":"asked"}?
- intent: ask_what
  metadata: {topic: clothes}
  examples: |
    - What were you [wearing]{"entity":"phrase","role":"verb"} [on Wednesday]{"entity":"phrase","role":"time"}?
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - What did [he]{"entity":"phrase","role":"subject"} [say]{"entity":"phrase","role":"verb"} to you?
- intent: ask_what
  metadata: {topic: fate}
  examples: |
    - What did you [do]{"entity":"phrase","role":"verb"} with [the backup drive]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: job}
  examples: |
    - What [else]{"entity":"phrase","role":"excluded"} do you do for work?
- intent: ask_what
  metadata: {topic: weather}
  examples: |
    - How dark was it?
- intent: ask_when
  examples: |
    - When did [it]{"entity":"phrase","role":"subject"} [start]{"entity":"phrase","role":"verb"}?
    - When did you [last]{"entity":"phrase","role":"pick"} [see]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} [alive]{"entity":"phrase","role":"quality"}?
    - When did you [arrive]{"entity":"phrase","role":"verb"} [on Wednesday]{"entity":"phrase","role":"time"}?
    - When did you [lose]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
- intent: ask_when
  metadata: {topic: news}
  examples: |
    - When was that?
- intent: ask_where
  examples: |
    - Where was [Marcus]{"entity":"phrase","role":"subject"} [at that point]{"entity":"phrase","role":"time"}?
    - Where were you [at 12.40]{"entity":"phrase","role":"time"}?
    - Where did you [go]{"entity":"phrase","role":"verb"} [afterwards]{"entity":"phrase","role":"time"}?
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - Where's [that hoodie]{"entity":"phrase","role":"subject"} [now]{"entity":"phrase","role":"time"}?
- intent: ask_where
  metadata: {topic: food}
  examples: |
    - Where did you [get]{"entity":"phrase","role":"verb"} [the pizza]{"entity":"phrase","role":"object"}?
- intent: ask_who
  metadata: {topic: crowd}
  examples: |
    - Who was in [the building]{"entity":"phrase","role":"place"}?
- intent: ask_who
  metadata: {topic: culprit}
  examples: |
    - Who do you think [killed]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}?
- intent: ask_who
  metadata: {topic: media}
  examples: |
    - Who was [playing]{"entity":"phrase","role":"verb"}?
- intent: ask_who
  metadata: {topic: phone}
  examples: |
    - Who was [he]{"entity":"phrase","role":"subject"} [on the phone]{"entity":"phrase","role":"quality"} to?
- intent: ask_why
  examples: |
    - Why was [he]{"entity":"phrase","role":"subject"} [upset]{"entity":"phrase","role":"quality"}?
    - Why did you [go back]{"entity":"phrase","role":"verb"}?
    - Why so [late]{"entity":"phrase","role":"quality"}?
    - What makes you say that?
- intent: assert
  examples: |
    - But [Jules]{"entity":"phrase","role":"subject"} [didn't]{"entity":"phrase","role":"negation"} [get]{"entity":"phrase","role":"verb"} [a credit]{"entity":"phrase","role":"object"}.
    - You [found]{"entity":"phrase","role":"verb"} [the contract]{"entity":"phrase","role":"object"} and you [confronted]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"}, didn't you?
    - So you [had]{"entity":"phrase","role":"verb"} [a reason to hate him]{"entity":"phrase","role":"object"} too.
- intent: bait
  examples: |
    - Would [your prints]{"entity":"phrase","role":"evidence"} be on [the base]{"entity":"phrase","role":"place"}?
    - If I pull [the session files]{"entity":"phrase","role":"evidence"}, what time will the last save be?
- intent: charge
  examples: |
    - I'm arresting you for the murder of Marcus Bell.
- intent: chat
  examples: |
    - What's your favourite album?
- intent: check_claim
  examples: |
    - Get someone to check [the night bus]{"entity":"phrase","role":"object"}.
    - check claim [5]{"entity":"phrase","role":"number"} too
    - Check that with [Kit]{"entity":"phrase","role":"object"}.
- intent: cite_evidence
  examples: |
    - Why does [his phone]{"entity":"phrase","role":"evidence"} show three missed calls from you?
    - [Tasha]{"entity":"phrase","role":"evidence"} saw [your bike]{"entity":"phrase","role":"object"} in [the yard]{"entity":"phrase","role":"place"} [at half past twelve]{"entity":"phrase","role":"time"}.
    - [Your login]{"entity":"phrase","role":"evidence"} [deleted]{"entity":"phrase","role":"verb"} [a track]{"entity":"phrase","role":"object"} [at 12.52]{"entity":"phrase","role":"time"}.
    - Have a look at [this email]{"entity":"phrase","role":"evidence"}.
- intent: close
  examples: |
    - We'll leave it there for now.
- intent: count_checks
  examples: |
    - was that my last check?
- intent: demand
  examples: |
    - It's over, Jules, just say it.
- intent: deny
  examples: |
    - not yet
- intent: doubt
  examples: |
    - Oh come on.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - You [did a wash]{"entity":"phrase","role":"verb"} [at two in the morning]{"entity":"phrase","role":"time"}?
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - I'm sorry about [Marcus]{"entity":"phrase","role":"object"}.
    - It's all right, I believe you.
- intent: explain
  examples: |
    - Explain that.
- intent: follow_up
  examples: |
    - What about [between twelve and one]{"entity":"phrase","role":"time"}?
- intent: greet
  examples: |
    - Evening, Jules.
- intent: help
  examples: |
    - what sort of things can I type
- intent: hint
  examples: |
    - I'm a bit stuck
- intent: hypothetical
  metadata: {topic: advice}
  examples: |
    - What would you think if you were in my chair?
- intent: insult
  metadata: {tone: hostile}
  examples: |
    - Ten years in and you're still just the tea boy.
- intent: interview
  examples: |
    - I'd like to see [the engineer]{"entity":"phrase","role":"object"}
    - switch to [Tasha]{"entity":"phrase","role":"object"}
    - [Jules]{"entity":"phrase","role":"object"} again
    - Send in [the drummer]{"entity":"phrase","role":"object"}.
- intent: introduce
  examples: |
    - I'm Inspector Vance, I just have a few questions.
- intent: list_evidence
  examples: |
    - What evidence haven't I used?
- intent: list_games
  examples: |
    - show my saved games
- intent: list_notebook
  examples: |
    - what have I found out already
- intent: minimise
  metadata: {tone: warm}
  examples: |
    - He stole your song, anyone might have snapped.
- intent: new_case
  examples: |
    - Play it again.
- intent: offer_comfort
  examples: |
    - Water?
- intent: offer_lawyer
  examples: |
    - You can have a lawyer if you'd like one.
- intent: present_evidence
  examples: |
    - Show [the Pro Tools log]{"entity":"phrase","role":"evidence"}.
- intent: promise
  examples: |
    - Tell me what you saw and I'll forget about it.
- intent: quote
  examples: |
    - You said you [left]{"entity":"phrase","role":"verb"} [at 11.30]{"entity":"phrase","role":"time"}.
    - And that you [took]{"entity":"phrase","role":"verb"} [the bus]{"entity":"phrase","role":"means"}.
- intent: read_briefing
  examples: |
    - show the briefing again
- intent: read_item
  examples: |
    - What's in [the pathologist's report]{"entity":"phrase","role":"evidence"}?
- intent: read_rights
  examples: |
    - This is voluntary and you can leave whenever you like.
- intent: release
  examples: |
    - Release [the drummer]{"entity":"phrase","role":"object"}.
- intent: remark
  examples: |
    - [He]{"entity":"phrase","role":"subject"} was [hit]{"entity":"phrase","role":"verb"} with [a mic stand]{"entity":"phrase","role":"means"}.
    - Hmm, [Jules]{"entity":"phrase","role":"object"} again.
- intent: repeat
  examples: |
    - Say that again?
- intent: resume_game
  examples: |
    - carry on with [the studio case]{"entity":"phrase","role":"object"}
- intent: still_story
  examples: |
    - Are you sticking to that?
- intent: summary
  examples: |
    - Let's go over it once more.
- intent: thank
  examples: |
    - Thank you, Tasha.
- intent: threaten
  examples: |
    - I could make life very awkward for you over that guitar.
- intent: verify
  examples: |
    - Do you have to [stay]{"entity":"phrase","role":"verb"} at [the desk]{"entity":"phrase","role":"place"} for it?
    - Were [the mics]{"entity":"phrase","role":"subject"} still [on]{"entity":"phrase","role":"quality"}?
    - Was [he]{"entity":"phrase","role":"subject"} [awake]{"entity":"phrase","role":"quality"} [when]{"entity":"phrase","role":"time"} you [got in]{"entity":"phrase","role":"anchor_verb"}?
    - Did you [touch]{"entity":"phrase","role":"verb"} [the stands]{"entity":"phrase","role":"object"} [that day]{"entity":"phrase","role":"time"}?
    - Did you [see]{"entity":"phrase","role":"verb"} [a doctor]{"entity":"phrase","role":"object"}?
    - Did [he]{"entity":"phrase","role":"subject"} [go for]{"entity":"phrase","role":"verb"} you [first]{"entity":"phrase","role":"pick"}?
    - Did you [leave]{"entity":"phrase","role":"verb"} [the studio]{"entity":"phrase","role":"source"} [during the break]{"entity":"phrase","role":"time"}?
    - Did [it]{"entity":"phrase","role":"subject"} [get physical]{"entity":"phrase","role":"verb"}?
    - Were you going to be [replaced]{"entity":"phrase","role":"verb"}?
    - Were you with [her]{"entity":"phrase","role":"company"} [the whole time]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: access}
  examples: |
    - Does [anybody]{"entity":"phrase","role":"subject"} [else]{"entity":"phrase","role":"excluded"} [have]{"entity":"phrase","role":"verb"} [your password]{"entity":"phrase","role":"object"}?
    - Don't you [have]{"entity":"phrase","role":"verb"} [a fob]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: awareness}
  examples: |
    - Did [Jules]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"} about [the new contract]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: carrying}
  examples: |
    - Did you [take]{"entity":"phrase","role":"verb"} [anything]{"entity":"phrase","role":"object"} with you?
- intent: verify
  metadata: {topic: certainty}
  examples: |
    - Are you sure it was that one?
- intent: verify
  metadata: {topic: confirm}
  examples: |
    - Would anyone there remember you?
- intent: verify
  metadata: {topic: crowd}
  examples: |
    - [Busy]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: decision}
  examples: |
    - Was [it]{"entity":"phrase","role":"subject"} [planned]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: drink}
  examples: |
    - Was [anyone]{"entity":"phrase","role":"subject"} [drinking]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: family}
  examples: |
    - Any [kids]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: habit}
  examples: |
    - Do you often do that?
- intent: verify
  metadata: {topic: home}
  examples: |
    - Do you [live]{"entity":"phrase","role":"verb"} with [anyone]{"entity":"phrase","role":"company"}?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - Had you [seen]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} [before today]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: money}
  examples: |
    - Did [he]{"entity":"phrase","role":"subject"} [owe]{"entity":"phrase","role":"verb"} you [money]{"entity":"phrase","role":"object"}?
    - Can you [live]{"entity":"phrase","role":"verb"} on [that]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: motive}
  examples: |
    - Did [he]{"entity":"phrase","role":"subject"} [have]{"entity":"phrase","role":"verb"} [enemies]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: reported}
  examples: |
    - Did you [report]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: romance}
  examples: |
    - Were you and [Marcus]{"entity":"phrase","role":"company"} [involved]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: route}
  examples: |
    - Did you [pass]{"entity":"phrase","role":"verb"} [the studio]{"entity":"phrase","role":"object"} on the way?
- intent: verify
  metadata: {topic: security}
  examples: |
    - Does [it]{"entity":"phrase","role":"subject"} [lock]{"entity":"phrase","role":"verb"} by itself?
- intent: verify
  metadata: {topic: sight}
  examples: |
    - Did you actually [see]{"entity":"phrase","role":"verb"} [her]{"entity":"phrase","role":"object"} go?
    - Did you [notice]{"entity":"phrase","role":"verb"} [a bike]{"entity":"phrase","role":"object"} outside?
- intent: verify
  metadata: {topic: sound}
  examples: |
    - Could you [hear]{"entity":"phrase","role":"verb"} what it was about?
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - Did [anything]{"entity":"phrase","role":"subject"} strike you as [strange]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: vantage}
  examples: |
    - Can you [see]{"entity":"phrase","role":"verb"} [the live room]{"entity":"phrase","role":"object"} from [there]{"entity":"phrase","role":"source"}?
- intent: which_is_it
  examples: |
    - You can't have been on [the bus]{"entity":"phrase","role":"place"} and at [the desk]{"entity":"phrase","role":"place"}.
- intent: why_lie
  examples: |
    - Why did you tell me you'd gone home?
- intent: why_not
  examples: |
    - Why didn't you [ring]{"entity":"phrase","role":"verb"} [the bell]{"entity":"phrase","role":"object"}?
    - Why didn't you [call]{"entity":"phrase","role":"verb"} [an ambulance]{"entity":"phrase","role":"object"}?
