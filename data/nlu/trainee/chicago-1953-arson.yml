version: "3.1"
nlu:
- intent: accuse
  metadata: {tone: accusing}
  examples: |
    - You torched that store, plain and simple.
    - I make you for this fire.
- intent: anything_else
  examples: |
    - Anything else you wanna get off your chest?
    - Got something to tack on before she puts the cover on the machine?
    - That the works, or is there more?
- intent: apologise
  examples: |
    - My mistake, I'm a dope with names.
- intent: ask_about
  examples: |
    - Fill me in on [this Mickey character]{"entity":"phrase","role":"object"}.
- intent: ask_about
  metadata: {topic: looks}
  examples: |
    - Describe [the guy in the Buick]{"entity":"phrase","role":"object"} for me.
- intent: ask_account
  examples: |
    - Gimme [Saturday night]{"entity":"phrase","role":"time"}, soup to nuts.
    - Take it from when you punched out and don't spare the details.
    - Walk me through [the beef you had with the old man]{"entity":"phrase","role":"object"}.
    - Lay it out for me your own way, I won't butt in.
    - Describe what went on in [that alley]{"entity":"phrase","role":"place"}.
- intent: ask_amount
  metadata: {tone: accusing}
  examples: |
    - What'd [he]{"entity":"phrase","role":"subject"} [pay]{"entity":"phrase","role":"verb"} you for [the torch job]{"entity":"phrase","role":"reason"}?
- intent: ask_amount
  metadata: {topic: money}
  examples: |
    - How much are you into [the bookies]{"entity":"phrase","role":"company"} for?
- intent: ask_choice
  examples: |
    - [Front door]{"entity":"phrase","role":"means"} or [the alley]{"entity":"phrase","role":"means"}?
    - You [hoof it]{"entity":"phrase","role":"verb"} or [grab a cab]{"entity":"phrase","role":"verb"}?
    - Was [the can]{"entity":"phrase","role":"subject"} [full]{"entity":"phrase","role":"quality"} or [empty]{"entity":"phrase","role":"quality"}?
- intent: ask_count
  metadata: {tone: accusing}
  examples: |
    - How many [times]{"entity":"phrase","role":"asked"} did you [kick]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} once he was down?
- intent: ask_doer
  examples: |
    - Who [said]{"entity":"phrase","role":"verb"} they'd go after your sister?
    - You know offhand who [locked up]{"entity":"phrase","role":"verb"} [Saturday]{"entity":"phrase","role":"time"}?
- intent: ask_doer
  metadata: {topic: accomplice, tone: accusing}
  examples: |
    - Who [played lookout]{"entity":"phrase","role":"verb"} while you poured?
- intent: ask_doer
  metadata: {topic: health}
  examples: |
    - Who [gave]{"entity":"phrase","role":"verb"} you [the shiner]{"entity":"phrase","role":"object"}?
- intent: ask_doing
  examples: |
    - What were you up to [from ten till midnight]{"entity":"phrase","role":"time"}?
- intent: ask_duration
  examples: |
    - How long'd you [hang around]{"entity":"phrase","role":"verb"} [the pool hall]{"entity":"phrase","role":"place"}?
- intent: ask_duration
  metadata: {topic: job}
  examples: |
    - How long's [your sister]{"entity":"phrase","role":"subject"} [had]{"entity":"phrase","role":"verb"} [the bakery]{"entity":"phrase","role":"object"}?
- intent: ask_how
  metadata: {topic: route}
  examples: |
    - How'd you [get]{"entity":"phrase","role":"verb"} from [Hanley's]{"entity":"phrase","role":"source"} to [Halsted]{"entity":"phrase","role":"goal"}?
- intent: ask_more
  examples: |
    - Keep it coming.
    - Yeah, and then?
- intent: ask_what
  examples: |
    - What'd [they]{"entity":"phrase","role":"subject"} [offer]{"entity":"phrase","role":"verb"} you to take the fall?
    - Wanna tell me what was in [the crate]{"entity":"phrase","role":"place"}?
- intent: ask_what
  metadata: {topic: clothes}
  examples: |
    - What were you [wearing]{"entity":"phrase","role":"verb"} [that night]{"entity":"phrase","role":"time"}?
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - What'd [he]{"entity":"phrase","role":"subject"} [say]{"entity":"phrase","role":"verb"} would happen if you didn't pay up?
- intent: ask_when
  examples: |
    - Mind telling me what time you [blew]{"entity":"phrase","role":"verb"} [the joint]{"entity":"phrase","role":"source"}?
- intent: ask_when
  metadata: {topic: decision, tone: accusing}
  examples: |
    - When'd you [make up your mind]{"entity":"phrase","role":"verb"} to burn [the place]{"entity":"phrase","role":"object"}?
- intent: ask_where
  examples: |
    - Where'd [the goon]{"entity":"phrase","role":"subject"} [hit]{"entity":"phrase","role":"verb"} you?
    - Care to say where you [parked]{"entity":"phrase","role":"verb"} [the truck]{"entity":"phrase","role":"object"}?
- intent: ask_where
  metadata: {tone: accusing}
  examples: |
    - Where'd you [ditch]{"entity":"phrase","role":"verb"} [the can]{"entity":"phrase","role":"object"} [after]{"entity":"phrase","role":"time"} you [lit]{"entity":"phrase","role":"anchor_verb"} [it]{"entity":"phrase","role":"anchor"}?
- intent: ask_who
  examples: |
    - Any chance you recall who you were [drinking]{"entity":"phrase","role":"verb"} with?
- intent: ask_why
  examples: |
    - How come you [told]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"company"} he was a dead man?
    - What'd you [want]{"entity":"phrase","role":"verb"} with [five gallons of kerosene]{"entity":"phrase","role":"object"}?
- intent: assert
  examples: |
    - And [the watchman]{"entity":"phrase","role":"subject"} was [asleep]{"entity":"phrase","role":"quality"}, right?
    - You [moved]{"entity":"phrase","role":"verb"} [the good stock]{"entity":"phrase","role":"object"} out [Thursday]{"entity":"phrase","role":"time"}.
    - I figure [Lefkowitz]{"entity":"phrase","role":"subject"} [phoned]{"entity":"phrase","role":"verb"} you [that afternoon]{"entity":"phrase","role":"time"}.
- intent: assert
  metadata: {topic: money}
  examples: |
    - Way I see it, you were [flat broke]{"entity":"phrase","role":"quality"}.
- intent: charge_talk
  examples: |
    - No deals, Sal, I ain't got any to give.
    - I can't fix nothing with the judge and I wouldn't if I could.
    - Ain't a threat, it's just how it works: I type it up and the State's Attorney reads it.
    - Bail's up to the court, not me.
    - Talk or don't talk, you get the same shake from me.
    - I ain't gonna tell you you're going home, 'cause I don't know that.
    - If they file, you go before a judge in the morning and he reads you the charge.
    - There's no such thing as off the record in here, so don't ask.
    - Put your wallet away, nobody's buying and nobody's selling.
    - Arson's a felony in this state, and that's what we're looking into.
    - The fire marshal goes through the ashes tomorrow and his report goes in with mine.
    - Don't go confessing 'cause you figure it buys you something, it don't.
    - What the grand jury does with it is their lookout.
    - I don't make promises and I don't make threats.
- intent: cite_evidence
  examples: |
    - [This note]{"entity":"phrase","role":"evidence"} says "pay by Friday or the joint burns with you in it", and it came off your pad.
    - [The switchboard girl]{"entity":"phrase","role":"evidence"} heard you holler "I'll kill you, you fat louse."
    - Got [a telegram]{"entity":"phrase","role":"evidence"} here, reads "keep mum and there's a grand in it for you."
    - [The doc's report]{"entity":"phrase","role":"evidence"} says [somebody]{"entity":"phrase","role":"subject"} [busted]{"entity":"phrase","role":"verb"} [three of his ribs]{"entity":"phrase","role":"object"}.
- intent: close
  examples: |
    - Okay, quarter past two, that's a wrap, thanks for coming down.
    - We're through for tonight, Sal, obliged to you.
    - Put down that we quit at 9:40 p.m.
- intent: compare
  examples: |
    - [Your brother]{"entity":"phrase","role":"subject"} says you [left]{"entity":"phrase","role":"verb"} [the fights]{"entity":"phrase","role":"source"} [in the third round]{"entity":"phrase","role":"time"}.
- intent: demand
  examples: |
    - C'mon, I asked you a straight question.
- intent: doubt
  examples: |
    - I ain't buying it, Sal.
    - That story's got more holes than a screen door.
    - Baloney.
    - I think you're lying about [the gas can]{"entity":"phrase","role":"object"}.
- intent: doubt
  metadata: {topic: coincidence}
  examples: |
    - [Policy]{"entity":"phrase","role":"subject"} [doubles]{"entity":"phrase","role":"verb"} [in March]{"entity":"phrase","role":"time"} and up she goes [in April]{"entity":"phrase","role":"time"}, some luck.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - Nobody [walks]{"entity":"phrase","role":"verb"} [a dog]{"entity":"phrase","role":"object"} [for three hours]{"entity":"phrase","role":"length"} in February.
- intent: doubt
  metadata: {topic: warning}
  examples: |
    - We're gonna run that down with [the bartender]{"entity":"phrase","role":"company"}, you know.
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - Nobody's gonna lay a hand on you in here.
    - You'll get a square hearing from me, that much I promise.
    - I got kids myself, I know you're sick about yours.
    - Tell it however it comes and I swear I'll listen.
    - Rough thing, having a guy say he'll hurt your family.
- intent: explain
  examples: |
    - Go ahead, square that for me.
    - Here's your chance to clear it up.
    - So how do you figure that?
    - If there's a good reason, I'm all ears.
- intent: insult
  metadata: {tone: hostile}
  examples: |
    - You two-bit punk.
    - I scraped better than you off my shoe this morning.
    - Who dressed you, a blind undertaker?
    - Get a load of Einstein here.
    - If brains was dynamite you couldn't blow your nose.
    - That's a face only a mother could love, and I bet she drank.
    - Fresh off the boat and still stinking of the bilge.
    - You're a yellow, crawling little rat.
    - Aw, is the big tough man gonna cry for his mommy?
    - Drop dead, meathead.
    - Born in the gutter and never had the ambition to climb the curb.
    - What's a dame see in a tub of lard like you?
    - You lousy son of a bitch.
    - Were you dropped on your head or did you jump?
    - Your whole family's trash, right back to the goats.
    - Gee, a whole sentence, and all by yourself too.
    - Once a bum, always a bum.
    - You ain't a man, you're a stain.
    - I'd have you read it but I know the big words give you a headache.
    - Some torch, you couldn't light a birthday cake, you sap.
    - Sit downwind, willya, you smell like the stockyards.
    - Nobody'd miss a nothing like you.
- intent: introduce
  examples: |
    - Name's Dunphy, arson detail, and the big fella's Kowalski.
    - Here's the setup, I ask, you answer, the girl takes it down.
    - Reason you're here is the fire at Lefkowitz Furniture, and I want your side of it.
    - You don't get a question, sing out and I'll put it different.
    - Don't skip the small stuff and don't make nothing up to please me.
- intent: minimise
  examples: |
    - So a dump burned down, big deal.
    - That joint was a firetrap, you practically did the city a favor.
    - Insurance companies got it coming, they rob everybody.
    - All you did was hold a match, it ain't like you shot somebody.
    - Everybody on the West Side has a little fire when business is slow.
    - It was a gag that got outta hand, that's all it was.
    - Few sofas got toasted, nobody's crying.
- intent: minimise
  metadata: {tone: warm}
  examples: |
    - Guy's behind on the rent, somebody waves two hundred bucks, who wouldn't?
    - Hell, I'd have torched it myself, the way he treated you.
    - That was the booze did it, Sal, not you.
- intent: offer_comfort
  examples: |
    - Have a sandwich, you don't owe me nothing for it.
    - Can's down the hall, any time you need it.
    - That lamp bothering you? I'll turn it off.
    - You need them heart pills, holler and I'll get the doc.
- intent: offer_comfort
  metadata: {tone: warm}
  examples: |
    - You look beat, go grab some shut-eye and we'll pick it up after.
- intent: offer_lawyer
  examples: |
    - Say the word and we quit till your lawyer shows.
    - Can't afford a mouthpiece, I'll ring the public defender for you.
    - Phone's right there if you want counsel, no strings.
- intent: promise
  examples: |
    - Hand me Lefkowitz and you walk.
    - Me and the judge go bowling Thursdays, and I'll bend his ear if you play ball.
    - Sign it and you're eating your wife's meatballs by seven.
    - There's a sawbuck in it for you if you know who bought the gas.
    - How'd you like that bail knocked down to pocket change, for one little name?
    - Level with me and I knock it down to malicious mischief.
    - You scratch my back, I scratch yours.
    - Just between us girls, Sal, nothing you say leaves this room.
    - Files get lost around here all the time, for pals.
    - Come across and I'll fix it so you get probation.
    - What would you say to a bus ticket and a fresh start, supposing you talked?
    - First guy to spill gets the free pass.
    - The State's Attorney owes me one, and I could spend it on a fella who opens up.
    - Say you lit it and I swear you won't do a day.
    - I can get you the honor farm instead of Stateville, all it takes is a statement.
    - Be a sport and tell it, and them parking tickets go bye-bye.
    - Steak dinner and a pint of rye, the minute you give me the address.
    - It'll go a whole lot easier on you if you cop to it, I'll see to that.
    - Want your brother sprung? Then give me something to trade.
    - I take care of my canaries, ask anybody.
    - Tell me who paid and your name stays outta the papers.
    - We'll forget about the gun in the glove box, long as you get chatty.
    - That insurance reward could land in your lap if you was to remember a face.
    - A smart guy could talk himself right out that door, get me?
    - Ain't it worth a few words to have the whole rap torn up?
    - Do right by me and the parole board gets a real sweet letter.
    - You be my witness and nobody lays a charge on you, that's a guarantee.
    - I got a soft spot for guys who confess, and so does my report.
- intent: quote
  examples: |
    - You said [he]{"entity":"phrase","role":"subject"} was gonna [sic]{"entity":"phrase","role":"verb"} [Immigration]{"entity":"phrase","role":"object"} on your old man.
    - "[A cheap chiseling crook]{"entity":"phrase","role":"object"}", that's what you [called]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} [a minute ago]{"entity":"phrase","role":"time"}.
- intent: read_rights
  examples: |
    - You can keep your trap shut if you want, that's your right.
    - Whatever you say, the steno takes down, and it can be used against you in court.
    - Nobody can make you talk, you got that?
    - You don't gotta sign a thing you don't want to.
    - That warning I gave you before lunch still goes.
- intent: remark
  examples: |
    - [My wife]{"entity":"phrase","role":"subject"} says I got a head like a cinder block, so go slow.
    - [I]{"entity":"phrase","role":"subject"}'m just a dumb flatfoot, I don't know from [furniture]{"entity":"phrase","role":"object"}.
- intent: summary
  examples: |
    - So to sum it up, you [knocked off]{"entity":"phrase","role":"verb"} [at six]{"entity":"phrase","role":"time"}, [had]{"entity":"phrase","role":"verb"} [two beers]{"entity":"phrase","role":"object"} at [Hanley's]{"entity":"phrase","role":"place"}, and [rode]{"entity":"phrase","role":"verb"} [the streetcar]{"entity":"phrase","role":"means"} [home]{"entity":"phrase","role":"goal"}.
    - That about the size of it?
    - Way I got it, [Mickey]{"entity":"phrase","role":"subject"} [borrowed]{"entity":"phrase","role":"verb"} [your truck]{"entity":"phrase","role":"object"} [Friday]{"entity":"phrase","role":"time"}, [brought]{"entity":"phrase","role":"verb"} [it]{"entity":"phrase","role":"object"} back [Sunday]{"entity":"phrase","role":"time"}, and you [never]{"entity":"phrase","role":"negation"} [asked]{"entity":"phrase","role":"verb"} why.
    - I leave anything out?
    - Lemme play it back: you [smelled]{"entity":"phrase","role":"verb"} [smoke]{"entity":"phrase","role":"object"} [around midnight]{"entity":"phrase","role":"time"}, [ran]{"entity":"phrase","role":"verb"} to [the corner]{"entity":"phrase","role":"goal"} and [pulled]{"entity":"phrase","role":"verb"} [the box]{"entity":"phrase","role":"object"}.
    - Stop me if I got it cockeyed.
    - So boiled down, you were at [the fights]{"entity":"phrase","role":"place"} with [your brother]{"entity":"phrase","role":"company"} [till eleven]{"entity":"phrase","role":"time"} and in [the sack]{"entity":"phrase","role":"place"} [by twelve]{"entity":"phrase","role":"time"}.
    - I got that straight?
- intent: threaten
  examples: |
    - Ever see what a phone book does to a guy's kidneys, Sal?
    - Nice little bakery your sister's got. Lotta flour dust in a place like that.
    - We got a fella in the tank who lost his kid in a fire, and I'm thinking you two could bunk together.
    - Your old man never did get his papers, did he, and there's a boat to Naples every week.
    - Clam up and it ain't arson no more, I write it as attempted murder.
    - One nickel, one call, and your missus knows all about the redhead on Rush Street.
    - You'll see a mouthpiece when I'm good and ready, which is after you spill.
    - It's eleven flights down to the street and that window don't latch so good.
    - I'd sure hate to see them two boys of yours wind up in the county home on account of you being stubborn.
    - How's about I drop you on Taylor Street and thank you real loud for all the help?
    - No talk, no chow.
    - Them heart pills are staying in my pocket till you wise up.
    - Kowalski, lock the door and take off your watch.
    - The Tribune boys are right downstairs, and I can hand 'em your name any time you bore me.
    - I could find a bag of reefer in your kid brother's car, easy as pie.
    - Tell you what, I'll let you pick which arm.
    - Last wise guy sat in that chair is still eating through a straw.
    - Play dumb with me and your hack license goes in the furnace.
    - We can move you precinct to precinct for a week and nobody'd ever find you.
    - You wouldn't want us dragging your ma down here in cuffs, now would you?
    - There's an easy way and there's the basement.
    - I'm just looking out for your health, pal, on account of quiet guys get awful sick in here.
    - Every unsolved fire in Cook County gets hung on you unless I hear something quick.
    - Maybe I go see your foreman and tell him he's got a firebug on the payroll, how'd that be?
    - Guys get shot trying to escape, happens all the time.
    - Think it over, and think about how your wife walks home alone nights.
    - You got till I finish this cigarette, and then I put it out on something.
    - Ask for that lawyer again and see what it gets you.
- intent: threaten
  metadata: {tone: hostile}
  examples: |
    - Start singing or you'll be picking your teeth off the linoleum.
    - That lamp stays in your face and you stay awake till I get a story I like.
    - Gimme the name or I slam your fingers in this drawer.
    - You can wet your pants for all I care, you ain't seeing the can till you sign.
    - Cough it up, buster, or so help me.
    - I'll bury you so deep in Joliet they'll have to pipe in daylight.
    - Wipe that grin off before I knock it off.
- intent: verify
  examples: |
    - [Somebody]{"entity":"phrase","role":"subject"} [lean on]{"entity":"phrase","role":"verb"} you to keep quiet?
    - Did [Lefkowitz]{"entity":"phrase","role":"subject"} [say]{"entity":"phrase","role":"verb"} he'd break your legs?
    - [He]{"entity":"phrase","role":"subject"} [promise]{"entity":"phrase","role":"verb"} you [a cut of the insurance]{"entity":"phrase","role":"object"}?
    - [Any of the boys downstairs]{"entity":"phrase","role":"subject"} [rough you up]{"entity":"phrase","role":"verb"}?
    - [We]{"entity":"phrase","role":"subject"} been [treating]{"entity":"phrase","role":"verb"} you [square]{"entity":"phrase","role":"quality"} so far?
    - You try to [grease]{"entity":"phrase","role":"verb"} [the fire inspector]{"entity":"phrase","role":"object"}?
    - [Anybody]{"entity":"phrase","role":"subject"} [tell]{"entity":"phrase","role":"verb"} you you'd walk if you signed this?
    - You [go]{"entity":"phrase","role":"verb"} down [the cellar]{"entity":"phrase","role":"goal"} [Saturday]{"entity":"phrase","role":"time"}?
    - You [had]{"entity":"phrase","role":"verb"} [a key]{"entity":"phrase","role":"object"}, didn't ya?
    - You [went back]{"entity":"phrase","role":"verb"} [after closing]{"entity":"phrase","role":"time"}, ain't that so?
    - You [never]{"entity":"phrase","role":"negation"} [touched]{"entity":"phrase","role":"verb"} [the fuse box]{"entity":"phrase","role":"object"}, huh?
- intent: verify
  metadata: {tone: accusing}
  examples: |
    - You [tell]{"entity":"phrase","role":"verb"} [the watchman]{"entity":"phrase","role":"company"} he'd wind up in the river?
    - Did you [slug]{"entity":"phrase","role":"verb"} [the old man]{"entity":"phrase","role":"object"} with [a pipe]{"entity":"phrase","role":"means"}?
- intent: verify
  metadata: {topic: intent, tone: accusing}
  examples: |
    - You [know]{"entity":"phrase","role":"verb"} [the watchman]{"entity":"phrase","role":"subject"} was [inside]{"entity":"phrase","role":"place"} when you struck the match?
- intent: verify
  metadata: {topic: quarrel}
  examples: |
    - [He]{"entity":"phrase","role":"subject"} [call]{"entity":"phrase","role":"verb"} you [a dumb greaseball]{"entity":"phrase","role":"object"} in front of the crew?
- intent: verify
  metadata: {topic: shielding}
  examples: |
    - You [scared]{"entity":"phrase","role":"quality"} of what [they]{"entity":"phrase","role":"subject"}'ll do to your kids?
- intent: verify
  metadata: {topic: sight}
  examples: |
    - [See]{"entity":"phrase","role":"verb"} [anybody]{"entity":"phrase","role":"object"} by [the loading dock]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: smoking}
  examples: |
    - You [smoke]{"entity":"phrase","role":"verb"}?
