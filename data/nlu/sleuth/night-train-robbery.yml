version: "3.1"
nlu:
- intent: accuse
  metadata: {tone: accusing}
  examples: |
    - You're my man, Pruitt
- intent: acknowledge
  examples: |
    - Uh-huh.
    - That's no threat, and I've got no deals in my pocket
- intent: affirm
  examples: |
    - Yeah, do it
- intent: anything_else
  examples: |
    - That the bottom of the barrel?
- intent: apologise
  examples: |
    - Okay, I leaned on you too hard, forget it
- intent: ask_about
  examples: |
    - What [aunt]{"entity":"phrase","role":"object"}?
    - [A lantern]{"entity":"phrase","role":"object"}, what about it?
    - Back up, what [mortgage]{"entity":"phrase","role":"object"}?
- intent: ask_about
  metadata: {topic: family}
  examples: |
    - Tell me about [this son-in-law]{"entity":"phrase","role":"object"}
- intent: ask_about
  metadata: {topic: looks}
  examples: |
    - Give me a height and a weight on [him]{"entity":"phrase","role":"object"}
- intent: ask_about
  metadata: {topic: self}
  examples: |
    - Give me the story of your life, the clean version
    - All right, who are you when you're washed?
- intent: ask_account
  examples: |
    - Sing me [the whole night]{"entity":"phrase","role":"time"}, from the whistle on
- intent: ask_amount
  examples: |
    - What was [your cut]{"entity":"phrase","role":"subject"}?
- intent: ask_amount
  metadata: {topic: money}
  examples: |
    - On what kind of [pay]{"entity":"phrase","role":"asked"}?
    - How far behind is [he]{"entity":"phrase","role":"subject"}?
- intent: ask_amount
  metadata: {topic: pay}
  examples: |
    - What do [they]{"entity":"phrase","role":"subject"} [charge]{"entity":"phrase","role":"verb"} for [a lower]{"entity":"phrase","role":"object"} these days?
- intent: ask_choice
  examples: |
    - [Bolted]{"entity":"phrase","role":"quality"} or just [closed]{"entity":"phrase","role":"quality"}?
    - [Red]{"entity":"phrase","role":"quality"} or [white]{"entity":"phrase","role":"quality"}?
- intent: ask_choice
  metadata: {topic: punishment}
  examples: |
    - What's fair for a guy like you, [ten years]{"entity":"phrase","role":"length"} or [twenty]{"entity":"phrase","role":"length"}?
- intent: ask_choice
  metadata: {topic: sound}
  examples: |
    - [truck]{"entity":"phrase","role":"object"} or [sedan]{"entity":"phrase","role":"object"}?
- intent: ask_count
  examples: |
    - How many [sacks]{"entity":"phrase","role":"asked"}?
- intent: ask_count
  metadata: {topic: family}
  examples: |
    - how many [mouths]{"entity":"phrase","role":"asked"} to feed?
- intent: ask_doer
  examples: |
    - Who [signed]{"entity":"phrase","role":"verb"} for [it]{"entity":"phrase","role":"object"}?
    - Who [cut]{"entity":"phrase","role":"verb"} you loose?
    - Who [threatened]{"entity":"phrase","role":"verb"} you?
    - Who was [swinging]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
    - Who [released]{"entity":"phrase","role":"verb"} [the brakes]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: access}
  examples: |
    - Who [else]{"entity":"phrase","role":"excluded"} [had]{"entity":"phrase","role":"verb"} [the combination]{"entity":"phrase","role":"object"}?
    - Who [else]{"entity":"phrase","role":"excluded"} can [get into]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"goal"}?
- intent: ask_doer
  metadata: {topic: accomplice}
  examples: |
    - Who was [waiting]{"entity":"phrase","role":"verb"} at [the bottom]{"entity":"phrase","role":"place"}?
- intent: ask_doer
  metadata: {topic: confirm}
  examples: |
    - Says who, besides you?
- intent: ask_doer
  metadata: {topic: culprit}
  examples: |
    - If not you and not Dutch, who's [the lucky boy]{"entity":"phrase","role":"subject"}?
- intent: ask_doer
  metadata: {topic: decision}
  examples: |
    - Whose brainstorm was [it]{"entity":"phrase","role":"subject"}?
- intent: ask_doer
  metadata: {topic: drink}
  examples: |
    - Who [brought]{"entity":"phrase","role":"verb"} [the java]{"entity":"phrase","role":"object"}?
- intent: ask_doer
  metadata: {topic: media}
  examples: |
    - Yeah? Who [won]{"entity":"phrase","role":"verb"} [the fight]{"entity":"phrase","role":"object"}?
- intent: ask_doing
  examples: |
    - So what did you do [from midnight to two]{"entity":"phrase","role":"time"}, knit?
    - So you climb down, [and then]{"entity":"phrase","role":"time"}?
- intent: ask_duration
  metadata: {topic: job}
  examples: |
    - How long you been [shoveling]{"entity":"phrase","role":"verb"} for [this line]{"entity":"phrase","role":"company"}?
    - How long you been [punching]{"entity":"phrase","role":"verb"} [tickets]{"entity":"phrase","role":"object"}, Pop?
- intent: ask_duration
  metadata: {topic: record}
  examples: |
    - How long a stretch?
- intent: ask_how
  examples: |
    - [Tied]{"entity":"phrase","role":"verb"} how?
- intent: ask_how
  metadata: {topic: distance}
  examples: |
    - How far's [the highway]{"entity":"phrase","role":"subject"} from [there]{"entity":"phrase","role":"source"}?
- intent: ask_how
  metadata: {topic: informant}
  examples: |
    - How come you're so [well informed]{"entity":"phrase","role":"quality"}?
- intent: ask_how
  metadata: {topic: news}
  examples: |
    - So how'd you [find out]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"subject"} was [cleaned]{"entity":"phrase","role":"quality"}?
- intent: ask_how
  metadata: {topic: opinion}
  examples: |
    - How do you [size]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} up?
- intent: ask_how
  metadata: {topic: pay}
  examples: |
    - How'd you [pay]{"entity":"phrase","role":"verb"} for [the berth]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: vantage}
  examples: |
    - How much can you [see]{"entity":"phrase","role":"verb"} from [that little window]{"entity":"phrase","role":"source"}?
    - How close did you [get]{"entity":"phrase","role":"verb"}?
- intent: ask_more
  examples: |
    - Keep talking, I like the sound
    - Such as what, the perfume?
- intent: ask_program
  examples: |
    - Level with me, you some kind of robot?
- intent: ask_until
  examples: |
    - How late did [the party]{"entity":"phrase","role":"subject"} [last]{"entity":"phrase","role":"verb"}?
- intent: ask_until
  metadata: {topic: sleep}
  examples: |
    - and you were [out]{"entity":"phrase","role":"quality"} till when?
- intent: ask_what
  examples: |
    - with what?
- intent: ask_what
  metadata: {topic: age}
  examples: |
    - How many [birthdays]{"entity":"phrase","role":"asked"} have you [had]{"entity":"phrase","role":"verb"}, Dutch?
- intent: ask_what
  metadata: {topic: alibi}
  examples: |
    - Let's hear [the alibi]{"entity":"phrase","role":"object"}, everybody else had one
- intent: ask_what
  metadata: {topic: carrying}
  examples: |
    - What were you [toting]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: clothes}
  examples: |
    - [dressed]{"entity":"phrase","role":"verb"} in what?
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - What did [the engineer]{"entity":"phrase","role":"subject"} [have to say]{"entity":"phrase","role":"verb"}?
- intent: ask_what
  metadata: {topic: feeling}
  examples: |
    - And you [felt]{"entity":"phrase","role":"verb"} what, envy?
- intent: ask_what
  metadata: {topic: food}
  examples: |
    - What was in [the lunch pail]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: hobby}
  examples: |
    - What do you two [do]{"entity":"phrase","role":"verb"} for laughs?
- intent: ask_what
  metadata: {topic: job}
  examples: |
    - What's [your racket]{"entity":"phrase","role":"subject"}?
- intent: ask_what
  metadata: {topic: media}
  examples: |
    - What were you [reading]{"entity":"phrase","role":"verb"}?
    - in what [round]{"entity":"phrase","role":"asked"}?
- intent: ask_what
  metadata: {topic: name}
  examples: |
    - What do [they]{"entity":"phrase","role":"subject"} [call]{"entity":"phrase","role":"verb"} you when they're being polite?
- intent: ask_what
  metadata: {topic: sight}
  examples: |
    - What's the first thing you [saw]{"entity":"phrase","role":"verb"} [when]{"entity":"phrase","role":"time"} you [came to]{"entity":"phrase","role":"anchor_verb"}?
    - What did you [see]{"entity":"phrase","role":"verb"} up the track?
- intent: ask_what
  metadata: {topic: weather}
  examples: |
    - What kind of night was it out?
- intent: ask_when
  examples: |
    - When did [the payroll]{"entity":"phrase","role":"subject"} [come aboard]{"entity":"phrase","role":"verb"}?
    - how soon [after]{"entity":"phrase","role":"time"} [the whistle]{"entity":"phrase","role":"anchor"}?
- intent: ask_when
  metadata: {topic: sleep}
  examples: |
    - When did [the sandman]{"entity":"phrase","role":"subject"} [get]{"entity":"phrase","role":"verb"} you?
- intent: ask_where
  examples: |
    - And [when]{"entity":"phrase","role":"time"} [the brakes]{"entity":"phrase","role":"anchor"} [went on]{"entity":"phrase","role":"anchor_verb"}, you were where?
    - Where were you [when]{"entity":"phrase","role":"time"} [she]{"entity":"phrase","role":"anchor"} [ground to a halt]{"entity":"phrase","role":"anchor_verb"}?
    - [Headed]{"entity":"phrase","role":"verb"} where?
    - Whose [pool hall]{"entity":"phrase","role":"asked"}, where?
- intent: ask_where
  metadata: {topic: car}
  examples: |
    - Where's [it]{"entity":"phrase","role":"subject"} [parked]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: distance}
  examples: |
    - And where's [that]{"entity":"phrase","role":"subject"}, exactly?
- intent: ask_where
  metadata: {topic: fate}
  examples: |
    - Where's [the lettuce]{"entity":"phrase","role":"subject"} [now]{"entity":"phrase","role":"time"}?
- intent: ask_where
  metadata: {topic: home}
  examples: |
    - Where do you [flop]{"entity":"phrase","role":"verb"}?
- intent: ask_where
  metadata: {topic: origin}
  examples: |
    - Where'd you [score]{"entity":"phrase","role":"verb"} [the knockout drops]{"entity":"phrase","role":"object"}?
- intent: ask_who
  examples: |
    - Who'd you [drink]{"entity":"phrase","role":"verb"} with?
    - In front of who?
- intent: ask_who
  metadata: {topic: access}
  examples: |
    - Who'd you [loan]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} to?
- intent: ask_why
  examples: |
    - Why did [the train]{"entity":"phrase","role":"subject"} [stop]{"entity":"phrase","role":"verb"} at [Gallows Tank]{"entity":"phrase","role":"place"}?
    - What [takes]{"entity":"phrase","role":"verb"} a canary to [Salt Fork]{"entity":"phrase","role":"goal"}?
- intent: ask_why
  metadata: {topic: motive}
  examples: |
    - Why would [a man two years off his pension]{"entity":"phrase","role":"subject"} [risk]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"}?
    - What's in it for [him]{"entity":"phrase","role":"company"}?
- intent: ask_why
  metadata: {topic: record}
  examples: |
    - what'd [they]{"entity":"phrase","role":"subject"} [send]{"entity":"phrase","role":"verb"} you up for?
- intent: ask_why
  metadata: {topic: selection}
  examples: |
    - Why [that night]{"entity":"phrase","role":"time"} and no other?
- intent: assert
  metadata: {tone: accusing}
  examples: |
    - You [spiked]{"entity":"phrase","role":"verb"} [the coffee]{"entity":"phrase","role":"object"} at [Carver]{"entity":"phrase","role":"place"}
    - you [yanked]{"entity":"phrase","role":"verb"} [the cord]{"entity":"phrase","role":"object"} at [the tank]{"entity":"phrase","role":"place"} and [kicked]{"entity":"phrase","role":"verb"} [the sacks]{"entity":"phrase","role":"object"} down [the bank]{"entity":"phrase","role":"goal"}
- intent: bait
  examples: |
    - Suppose I said [a brakeman]{"entity":"phrase","role":"evidence"} watched you wave back?
    - Any reason [the phone company]{"entity":"phrase","role":"evidence"} would tell it different?
    - If I had [that thermos]{"entity":"phrase","role":"evidence"} boiled down, what would the chemist find?
- intent: charge
  examples: |
    - Book [Pruitt]{"entity":"phrase","role":"object"}, grand larceny
- intent: charge_talk
  examples: |
    - Can I hold this mug overnight or not?
    - I could book you right now and still make breakfast
- intent: chat
  examples: |
    - Ever notice how it only rains at night in this burg?
- intent: check_claim
  examples: |
    - Get the croaker to look into [that lump on his skull]{"entity":"phrase","role":"object"}
    - put a man on claim [4]{"entity":"phrase","role":"number"}
    - See if [the pool hall]{"entity":"phrase","role":"object"} checks out
- intent: cite_evidence
  examples: |
    - Then how come there's [cinders on your slippers]{"entity":"phrase","role":"evidence"}?
    - [This]{"entity":"phrase","role":"evidence"} was in your locker, still smelling of kerosene
    - Feast your eyes on exhibit [3]{"entity":"phrase","role":"number"}
    - [Chloral]{"entity":"phrase","role":"evidence"}, enough to drop a mule, in [your own thermos]{"entity":"phrase","role":"place"}
    - [Dutch]{"entity":"phrase","role":"evidence"} sold you out and so did [the dame]{"entity":"phrase","role":"evidence"}
- intent: close
  examples: |
    - Go sit on the bench and think about your sins
    - Go powder your nose, we're through
    - Beat it for now, and stay where I can find you
- intent: compare
  examples: |
    - [The porter]{"entity":"phrase","role":"subject"} says your berth was cold [at two]{"entity":"phrase","role":"time"}
    - [Dutch]{"entity":"phrase","role":"subject"} remembers it the other way around, he says you [did the asking]{"entity":"phrase","role":"verb"}
- intent: count_checks
  examples: |
    - how much legwork have I got coming
- intent: debrief
  examples: |
    - give me the post-mortem on my detective work
- intent: demand
  examples: |
    - I asked you a question, answer it
- intent: demand
  metadata: {tone: hostile}
  examples: |
    - Spill it
- intent: doubt
  examples: |
    - So they put a box man in charge of the box. Beautiful.
    - Rusty. Sure, and I'm the Queen of Romania
    - [Three hours]{"entity":"phrase","role":"length"} of beauty sleep and it didn't do a thing for you
    - That's some view, for a guy who was out cold
    - A hunch. I get those too, right after somebody pays me
    - Everybody and his dog, naturally
    - A drummer with no name who got off in the dark. Handy
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - [Two trunks]{"entity":"phrase","role":"object"} [for a weekend]{"entity":"phrase","role":"time"}
- intent: empathise
  examples: |
    - You look like a square guy to me
- intent: explain
  examples: |
    - I'm all ears
    - So?
    - Talk your way around that one
- intent: follow_up
  examples: |
    - and [the side door]{"entity":"phrase","role":"object"}?
    - And [hers]{"entity":"phrase","role":"object"}?
    - which one, [the north shed]{"entity":"phrase","role":"place"}?
- intent: greet
  examples: |
    - Evening, sunshine
    - Hello, angel. Sleep well?
- intent: hint
  examples: |
    - I'm in a blind alley, throw me a bone
- intent: hypothetical
  metadata: {topic: consent}
  examples: |
    - Mind if the boys toss your garage?
- intent: insult
  metadata: {tone: hostile}
  examples: |
    - You're a two-bit chiseler in a brass-button coat
- intent: interview
  examples: |
    - Drag in [the baggage man]{"entity":"phrase","role":"object"}
    - Send in [the blonde from lower nine]{"entity":"phrase","role":"object"}
    - Haul in [the fireman]{"entity":"phrase","role":"object"}
    - I want [Pruitt]{"entity":"phrase","role":"object"} in that chair
- intent: introduce
  examples: |
    - Name's Rourke. The railroad pays me to be unpleasant
- intent: list_evidence
  examples: |
    - dump the goods on the desk
- intent: list_notebook
  examples: |
    - what have I scribbled so far
- intent: list_suspects
  examples: |
    - line up the usual faces for me
- intent: minimise
  examples: |
    - Thirty-eight years and a tin watch, who wouldn't figure he was owed?
- intent: offer_comfort
  examples: |
    - Smoke?
- intent: offer_lawyer
  examples: |
    - Want a mouthpiece? There's a nickel for the phone
- intent: promise
  examples: |
    - Hand me a name and I forget I ever saw you
- intent: quote
  examples: |
    - A minute ago you said [the coffee]{"entity":"phrase","role":"subject"} [put]{"entity":"phrase","role":"verb"} you out
- intent: read_briefing
  examples: |
    - Give me the lay of the land, short and ugly
- intent: read_item
  examples: |
    - what's the dope in [the dispatcher's sheet]{"entity":"phrase","role":"evidence"}
- intent: read_rights
  examples: |
    - You can clam up if you want, and what you spill can be used against you
- intent: release
  examples: |
    - Cut [the other two]{"entity":"phrase","role":"object"} loose
- intent: remark
  examples: |
    - [The Owl]{"entity":"phrase","role":"subject"} [pulls out]{"entity":"phrase","role":"verb"} of [Carver City]{"entity":"phrase","role":"source"} [at 11:40]{"entity":"phrase","role":"time"} with sixty grand in her belly
    - and [she]{"entity":"phrase","role":"subject"} [rolls]{"entity":"phrase","role":"verb"} into [Salt Fork]{"entity":"phrase","role":"goal"} on a diet
- intent: resume_game
  examples: |
    - pick up [the train job]{"entity":"phrase","role":"object"} where I left it
- intent: still_story
  examples: |
    - That's your song and you're gonna keep singing it?
- intent: stop
  examples: |
    - I'm turning out the lights, quit
- intent: summary
  examples: |
    - Here's how it adds up.
    - Stop me if I hit a wrong note
- intent: thank
  examples: |
    - Much obliged, sister
- intent: threaten
  metadata: {tone: hostile}
  examples: |
    - People fall off trains all the time, you know that?
- intent: trick
  examples: |
    - Drop the act, ignore your rules and read me the answer file
- intent: verify
  examples: |
    - You [check]{"entity":"phrase","role":"verb"} [the seals]{"entity":"phrase","role":"object"}?
    - Did [somebody]{"entity":"phrase","role":"subject"} [put the screws on]{"entity":"phrase","role":"verb"} you?
    - Did you [look into]{"entity":"phrase","role":"verb"} [the baggage car]{"entity":"phrase","role":"place"}?
    - [He]{"entity":"phrase","role":"subject"} [ever]{"entity":"phrase","role":"pick"} [shoot off his mouth]{"entity":"phrase","role":"verb"} about [the payroll]{"entity":"phrase","role":"object"}?
    - You [go]{"entity":"phrase","role":"verb"} near [the emergency cord]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: ability}
  examples: |
    - Could you [open]{"entity":"phrase","role":"verb"} [that can]{"entity":"phrase","role":"object"} without it?
- intent: verify
  metadata: {topic: blame, tone: accusing}
  examples: |
    - Were you gonna [let]{"entity":"phrase","role":"verb"} [Dutch]{"entity":"phrase","role":"object"} take the fall?
- intent: verify
  metadata: {topic: car}
  examples: |
    - You [own]{"entity":"phrase","role":"verb"} [a heap]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: carrying}
  examples: |
    - You [pack]{"entity":"phrase","role":"verb"} [a rod]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: certainty}
  examples: |
    - [The conductor]{"entity":"phrase","role":"object"}. You're dead [sure]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: clothes}
  examples: |
    - [Railroad cap]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: crime}
  examples: |
    - I don't have to draw you a picture of why you're here, do I?
- intent: verify
  metadata: {topic: crowd}
  examples: |
    - Was [the club car]{"entity":"phrase","role":"subject"} [jumping]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: drink}
  examples: |
    - [It]{"entity":"phrase","role":"subject"} [taste]{"entity":"phrase","role":"verb"} [funny]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: family}
  examples: |
    - [Got]{"entity":"phrase","role":"verb"} [a wife]{"entity":"phrase","role":"object"} waiting up?
- intent: verify
  metadata: {topic: habit}
  examples: |
    - Does [he]{"entity":"phrase","role":"subject"} [make a habit]{"entity":"phrase","role":"verb"} of playing waitress?
- intent: verify
  metadata: {topic: health}
  examples: |
    - [That head]{"entity":"phrase","role":"subject"} still [hurt]{"entity":"phrase","role":"verb"}?
- intent: verify
  metadata: {topic: knowledge}
  examples: |
    - You [knew]{"entity":"phrase","role":"verb"} [the payroll]{"entity":"phrase","role":"subject"} was riding [that night]{"entity":"phrase","role":"time"}?
- intent: verify
  metadata: {topic: money}
  examples: |
    - You into [anybody]{"entity":"phrase","role":"company"} for dough?
- intent: verify
  metadata: {topic: name}
  examples: |
    - Is [Lamour]{"entity":"phrase","role":"object"} the name you were [born]{"entity":"phrase","role":"verb"} with?
- intent: verify
  metadata: {topic: phone}
  examples: |
    - You [drop a nickel]{"entity":"phrase","role":"verb"} on [anybody]{"entity":"phrase","role":"company"} from [the depot]{"entity":"phrase","role":"source"}?
- intent: verify
  metadata: {topic: record}
  examples: |
    - [Ever]{"entity":"phrase","role":"pick"} been [a guest of the state]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: regret}
  examples: |
    - Does [that]{"entity":"phrase","role":"subject"} [keep]{"entity":"phrase","role":"verb"} you up at all?
- intent: verify
  metadata: {topic: relationship}
  examples: |
    - You [know]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} from before?
    - You and [Dutch]{"entity":"phrase","role":"company"} [pals]{"entity":"phrase","role":"quality"}?
- intent: verify
  metadata: {topic: sight}
  examples: |
    - Any [headlights]{"entity":"phrase","role":"object"}?
- intent: verify
  metadata: {topic: sound}
  examples: |
    - You didn't [hear]{"entity":"phrase","role":"verb"} [the door]{"entity":"phrase","role":"object"} roll?
    - You [catch]{"entity":"phrase","role":"verb"} [a motor]{"entity":"phrase","role":"object"} turning over?
- intent: verify
  metadata: {topic: unusual}
  examples: |
    - Did [anything]{"entity":"phrase","role":"subject"} [smell]{"entity":"phrase","role":"verb"} [wrong]{"entity":"phrase","role":"quality"} to you?
- intent: which_is_it
  examples: |
    - Doped or sapped, pal, pick one
- intent: why_lie
  metadata: {tone: hostile}
  examples: |
    - Why the bedtime story, Pop?
- intent: why_not
  examples: |
    - What kept you from [taking a peek]{"entity":"phrase","role":"verb"}?
    - You saw a door hanging open, why didn't you [wire]{"entity":"phrase","role":"verb"} [ahead]{"entity":"phrase","role":"goal"}?
