version: "3.1"
nlu:
- intent: accuse
  metadata: {tone: accusing}
  examples: |
    - I'll say it to you straight, Packie, I think it was you that struck him.
    - You did it, that's my honest belief, and there's no use my saying otherwise.
- intent: anything_else
  examples: |
    - Is there anything else, anything at all, that you'd like to say while we're here?
    - Is there something I should have asked you and didn't, because that happens?
    - Before I put the cap on the pen, do you want to add anything or change anything?
- intent: apologise
  examples: |
    - Amn't I the right eejit, I've been calling you by your brother's name, I'm sorry.
    - Forgive me, I go on and on, my wife says I'd bore the hind legs off a donkey.
- intent: ask_about
  examples: |
    - Tell me a bit about [this right of way]{"entity":"phrase","role":"object"}, because I've heard it six different ways.
- intent: ask_about
  metadata: {topic: looks}
  examples: |
    - [The man you passed on the road]{"entity":"phrase","role":"object"}, describe him for me, if you can at all.
- intent: ask_account
  examples: |
    - So tell me, in your own time, and there's no rush on us, all about [Sunday]{"entity":"phrase","role":"time"}, from when you got up.
    - Take me through [the evening]{"entity":"phrase","role":"time"}, would you, as if I knew nothing, which isn't far off.
    - Describe for me, as well as you can, what went on at [the fence]{"entity":"phrase","role":"place"}, the small things and all.
    - Maybe you'd explain, from the start, wherever you think the start is, how [the whole falling-out]{"entity":"phrase","role":"subject"} came about.
- intent: ask_choice
  examples: |
    - Was it [the bicycle]{"entity":"phrase","role":"means"} you had, now, or [the tractor]{"entity":"phrase","role":"means"}, I have both written here?
    - Was [he]{"entity":"phrase","role":"subject"} [standing]{"entity":"phrase","role":"verb"}, when you saw him, or was he [lying down]{"entity":"phrase","role":"verb"}?
    - Would that have been [before the news]{"entity":"phrase","role":"time"} or [after it]{"entity":"phrase","role":"time"}, do you think?
- intent: ask_count
  metadata: {tone: accusing}
  examples: |
    - How many [times]{"entity":"phrase","role":"asked"}, would you say, give or take, did you [hit]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} with [the handle]{"entity":"phrase","role":"means"}?
- intent: ask_count
  metadata: {topic: drink}
  examples: |
    - How many [pints]{"entity":"phrase","role":"asked"}, and I'm not judging, did you [have]{"entity":"phrase","role":"verb"} altogether?
- intent: ask_doer
  examples: |
    - Who was it, do you remember, that [said]{"entity":"phrase","role":"verb"} they'd have the children taken off you?
    - You wouldn't happen to know who [opened]{"entity":"phrase","role":"verb"} [the gate]{"entity":"phrase","role":"object"}, would you?
- intent: ask_doer
  metadata: {topic: accomplice, tone: accusing}
  examples: |
    - Who was it [held]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} for you, because you didn't do it by yourself?
- intent: ask_duration
  examples: |
    - And how long, about, would you have been above in [the top field]{"entity":"phrase","role":"place"}?
- intent: ask_how
  metadata: {topic: demeanour}
  examples: |
    - How did [he]{"entity":"phrase","role":"subject"} [seem]{"entity":"phrase","role":"verb"} to you, in himself, when he came in?
- intent: ask_how
  metadata: {topic: family}
  examples: |
    - And how is [your mother]{"entity":"phrase","role":"subject"} keeping, she must be a great age now?
- intent: ask_how
  metadata: {topic: health}
  examples: |
    - How did you [come by]{"entity":"phrase","role":"verb"} [that lump over your eye]{"entity":"phrase","role":"object"}, if you don't mind me asking?
- intent: ask_how
  metadata: {topic: route}
  examples: |
    - And which way did you [come]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"}, in the end?
- intent: ask_more
  examples: |
    - Go on, go on, you were saying, I interrupted you.
    - Say a bit more about that, about [the shouting]{"entity":"phrase","role":"object"}.
- intent: ask_what
  examples: |
    - What was it [the auctioneer]{"entity":"phrase","role":"subject"} [offered]{"entity":"phrase","role":"verb"} you, exactly, to keep your mouth shut?
- intent: ask_what
  metadata: {topic: conversation}
  examples: |
    - And what was it [he]{"entity":"phrase","role":"subject"} [called]{"entity":"phrase","role":"verb"} you, the exact words, never mind the language?
- intent: ask_what
  metadata: {topic: feeling, tone: accusing}
  examples: |
    - What was going through your head, I wonder, when you [swung]{"entity":"phrase","role":"verb"} at [him]{"entity":"phrase","role":"object"}?
- intent: ask_what
  metadata: {topic: future}
  examples: |
    - What'll [become]{"entity":"phrase","role":"verb"} of [the farm]{"entity":"phrase","role":"object"}, do you think, after all this?
- intent: ask_what
  metadata: {topic: sound}
  examples: |
    - What did you [hear]{"entity":"phrase","role":"verb"}, exactly, when you stopped at [the bridge]{"entity":"phrase","role":"place"}?
- intent: ask_when
  examples: |
    - When was it, roughly, that [the threatening letters]{"entity":"phrase","role":"subject"} [started]{"entity":"phrase","role":"verb"} coming?
    - Could you tell me at all, even roughly, what time you [left]{"entity":"phrase","role":"verb"} [Healy's]{"entity":"phrase","role":"source"}?
- intent: ask_when
  metadata: {topic: decision, tone: accusing}
  examples: |
    - At what point, would you say, did you [decide]{"entity":"phrase","role":"verb"} to lie in wait for [him]{"entity":"phrase","role":"object"}?
- intent: ask_where
  examples: |
    - I was wondering, and maybe you said, where you [keep]{"entity":"phrase","role":"verb"} [the hook]{"entity":"phrase","role":"object"} as a rule.
- intent: ask_where
  metadata: {tone: accusing}
  examples: |
    - So where did you [throw]{"entity":"phrase","role":"verb"} [the hook]{"entity":"phrase","role":"object"}, [after]{"entity":"phrase","role":"time"} you'd [hit]{"entity":"phrase","role":"anchor_verb"} [him]{"entity":"phrase","role":"anchor"}, I mean?
- intent: ask_who
  examples: |
    - Would you mind telling me who you were [sitting]{"entity":"phrase","role":"verb"} with, down at [the fire]{"entity":"phrase","role":"place"}?
- intent: ask_why
  examples: |
    - Why would you go and [say]{"entity":"phrase","role":"verb"} to [a man]{"entity":"phrase","role":"company"} that you'd dance on his grave?
    - What was it, if I might ask, made you [wash]{"entity":"phrase","role":"verb"} [the coat]{"entity":"phrase","role":"object"} [on a Sunday night]{"entity":"phrase","role":"time"}?
- intent: ask_why
  metadata: {tone: accusing}
  examples: |
    - And why, this is what I can't get over, why did you [leave]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} bleeding in [the drain]{"entity":"phrase","role":"place"}?
- intent: assert
  examples: |
    - You [had]{"entity":"phrase","role":"verb"} [the dog]{"entity":"phrase","role":"object"} with you, I suppose, you would have, wouldn't you?
    - The way I see it, and it's only my opinion, you [went]{"entity":"phrase","role":"verb"} up [there]{"entity":"phrase","role":"goal"} [to have it out with him]{"entity":"phrase","role":"reason"}.
    - You were on [that road]{"entity":"phrase","role":"place"}, Packie, [at half ten]{"entity":"phrase","role":"time"}, or very near it.
- intent: assert
  metadata: {topic: quarrel}
  examples: |
    - You and [Gaughan]{"entity":"phrase","role":"company"} have been [at war]{"entity":"phrase","role":"quality"} over [that lane]{"entity":"phrase","role":"object"} [since your father died]{"entity":"phrase","role":"time"}.
- intent: charge_talk
  examples: |
    - Now I can't promise you anything, Packie, and I'd be codding you if I said I could.
    - I'm not threatening you, I want to be clear about that, I'm only telling you the way it goes from here.
    - What happens is, the file goes up to the Director in Dublin, and it could be months, and he decides is there a prosecution.
    - No, no, there's no bargains made in this room, whatever you might have seen on the television.
    - I do know the Justice, as it happens, but I'll not be saying a word to him, for you or against you.
    - Bail, well, that would be for the court, and it's not a thing I can swap for a statement.
    - I can't tell you you'll be home for the milking, I'd like to, but I don't know it.
    - There's no between ourselves, I'm afraid, it all goes down in the book.
    - If the man gets worse, and please God he won't, the charge could be a more serious one, and that's so whether you talk or not.
    - Don't be telling me things because you think it'll go easier, for I can't say that it will.
    - The diesel is a separate matter and it'll take its own course, whatever you say about Sunday.
    - The hook will go off to the laboratory, and we'll call round to the neighbours, and then we'll see is anyone to be charged.
    - Nobody is going near your children, that has nothing in the world to do with this.
- intent: cite_evidence
  examples: |
    - I have [a note]{"entity":"phrase","role":"evidence"} here, it was nailed to his gate, and it says, wait till I get my glasses, "shift that fence or you're a dead man".
    - [The barman]{"entity":"phrase","role":"evidence"} heard you say, and these are his words not mine, "I'll swing for that bastard yet".
    - There's [a letter]{"entity":"phrase","role":"evidence"}, in your writing, telling [Lavelle]{"entity":"phrase","role":"company"} "say nothing and I'll see you right".
    - [The doctor's report]{"entity":"phrase","role":"evidence"}, and it's not nice reading, says [his skull]{"entity":"phrase","role":"subject"} was [cracked]{"entity":"phrase","role":"quality"} in two places.
- intent: close
  examples: |
    - Well, I make it twenty-five to eight, so we'll leave it there, and thanks, Packie, for your patience.
    - Interview concluded at 10:45, put that down, Tuohy.
    - That's the lot, I think, that's all I have, and thank you for coming in on such a dirty evening.
- intent: compare
  examples: |
    - Now [Lavelle]{"entity":"phrase","role":"subject"}, and I had him in this morning, he says you [left]{"entity":"phrase","role":"verb"} [a good hour earlier]{"entity":"phrase","role":"time"}.
- intent: demand
  examples: |
    - Come on, now, that's not what I asked you, answer the question.
- intent: doubt
  examples: |
    - Ah now, I'm sorry, but I don't believe that, I don't believe a word of it.
    - I've listened, and I've tried to make it fit, and I think you're telling me lies.
- intent: doubt
  metadata: {topic: appearance}
  examples: |
    - You can see yourself, can't you, how it looks, with the coat washed and all.
- intent: doubt
  metadata: {topic: implausible}
  examples: |
    - It's a queer time, all the same, to be [cutting]{"entity":"phrase","role":"verb"} [briars]{"entity":"phrase","role":"object"}, [eleven at night]{"entity":"phrase","role":"time"}.
- intent: doubt
  metadata: {topic: memory}
  examples: |
    - It's odd, isn't it, that you can [remember]{"entity":"phrase","role":"verb"} [every card you held]{"entity":"phrase","role":"object"} and not [the walk home]{"entity":"phrase","role":"object"}.
- intent: doubt
  metadata: {topic: warning}
  examples: |
    - We'll be asking [the creamery]{"entity":"phrase","role":"company"} about that, you know, we check all these things.
- intent: empathise
  metadata: {tone: warm}
  examples: |
    - The one thing I will promise you is that I'll listen, and I'll listen to the end.
    - You'll get fair play from me, the same as Gaughan got, no more and no less.
    - There's nobody going to raise a hand to you in this station, so you can let down your shoulders.
    - It's a hard thing to be called a thief in front of your own children, I can see that.
    - Ah, you're no fool, Packie, anyone would get muddled with the fright.
- intent: explain
  examples: |
    - Now there may be a perfectly good reason for it, there often is, so I'll let you tell me.
    - Help me out here, because I can't get the two things to sit together.
    - How would you account for that, now, in your own words?
    - I'd like to give you the chance, it's only fair, to explain it.
- intent: insult
  metadata: {tone: hostile}
  examples: |
    - I've met some eejits in my time, I have, thirty years of them, but you take the biscuit altogether.
    - Sure what would you know, you that was reared in a ditch with the rest of the tinkers.
    - Is it the one wash a year you have, or did you skip it this year?
    - Oh, that's marvellous, that is, we have a scholar among us, somebody ring the university.
    - Your father was a useless drunken article and I see the apple didn't roll far.
    - There's a bullock in my brother's field, and I mean this, with a more intelligent expression.
    - You're a mean, sneaking, miserable little scut, and you always were.
    - How Bridie wakes up beside that face every morning I will never know, the poor woman.
    - Ah, would you ever shut your gob, you ignorant bogman.
    - I'll say it slowly, will I, seeing as they put you out of school at nine for being thick.
    - Eleven acres of rushes and a coat tied with twine, and he thinks he's somebody.
    - Look at you, snivelling away there, a grown man, it would turn your stomach.
    - You're a bollocks, Packie, there's no other word for it.
    - If there was work in the bed you'd sleep on the floor, you idle lump.
    - They're all a bit simple out your side of the mountain, aren't they, it's the cousins marrying.
    - The tide wouldn't take you out.
    - Aren't you the great hero, all the same, they'll be putting up a statue to you.
    - I wouldn't wipe my boots on you, to be honest, I'd think too much of the boots.
    - God was having an off day when he made you, and I'd say he knows it.
    - Did it hurt, thinking that up, with the little you have to think with?
    - There's not one in the parish would cross the road to your funeral, and why would they.
    - A big soft useless pudding of a man, that's all I see in front of me.
- intent: introduce
  examples: |
    - I'm Sergeant Hanley, you probably know that, and this is Garda Tuohy, who'll be doing the writing.
    - The reason we asked you in, and I'll try to be brief, is to hear what you know about Martin Gaughan getting hurt on Sunday.
    - The way we'll do it, if it suits, is you'll talk away and I'll keep quiet, and I'll come back on a few things after.
    - That machine there is recording us, it's new, it's only so there's no argument later about who said what.
    - If you don't remember a thing, say you don't, I'd far sooner that than a guess.
- intent: minimise
  examples: |
    - Sure it was only a tap, really, when all's said and done, he's had worse off a cow.
    - There's a row like that after every fair in the country and nobody thinks twice about it.
    - It was the drink, that's all it was, you can hardly be blamed for what porter does.
    - Between ourselves, Gaughan has been asking for it these twenty years.
    - A few stitches, what's that, he'll be dining out on it.
    - I wouldn't call it a crime at all, more of a misunderstanding between neighbours.
    - You only meant to give him a fright, and where's the harm in a fright?
    - Ah, it's a small thing, a storm in a teacup, it'll be forgotten by Christmas.
- intent: minimise
  metadata: {tone: warm}
  examples: |
    - And he after moving your fence, I mean, what man wouldn't lose the head?
    - I'd have done the very same, and probably sooner, if it was my land.
- intent: offer_comfort
  examples: |
    - You'll have a cup of tea, you will, and there's a bit of brack there, talk or no talk.
    - The lavatory's out the back, and don't be sitting there suffering, just say.
    - Are you due your tablets, because I can send up to the house for them?
    - Will I get a neighbour to see to the cows, so that's off your mind whatever happens?
- intent: offer_comfort
  metadata: {tone: warm}
  examples: |
    - You're dead on your feet, God help you, would you like to lie down for an hour?
- intent: offer_lawyer
  examples: |
    - Would you like me to ring Mr Durcan, the solicitor, because it's no bother and we'll wait for him?
    - You're entitled to a solicitor, and if it's the money that's worrying you there's a scheme for that.
    - If at any stage, any stage at all, you want legal advice, just put up your hand and we'll stop.
- intent: promise
  examples: |
    - Look, I know the Justice well, we were at school together, and if you tell me the whole thing I'll have a word in his ear and it'll be the Probation Act.
    - Say it was you, that's all, and sure I'll run you home myself in time for the milking.
    - I'll put down the pen, look, there it is down, and whatever you tell me now will never go past that door.
    - There's a few pounds kept in a tin for people who are helpful, and I don't see why fifty of them shouldn't be yours.
    - That business with the green diesel, now, I could forget all about that, I've a shocking memory when people are straight with me.
    - Wouldn't it be lovely to be in your own bed tonight, and couldn't I arrange it, if you'd only give me the name?
    - I've never yet seen a man go to jail that made a clean breast of it to me, and you won't be the first, you have my hand on that.
    - What I'd do, you see, if you signed, is I'd call it a common assault, a small fine, and we'd leave the hook out of it altogether.
    - We wouldn't object to bail, not at all, not if we had a statement, that's how it goes.
    - You do me a turn and I'll do you a turn, isn't that the way the world goes round?
    - I might be able to see about that gun licence you were refused, I might, depending on how the next ten minutes go.
    - Tell me where it's hidden and I'll make sure, I'll make absolutely sure, there's not a line about you in the paper.
    - Suppose I was to say the young lad would be left out of it entirely, would you tell me then?
    - The Super is a reasonable man, and if I go up to him and say Packie owned up, he'll tear up the sheet, I'll see he does.
    - There's a naggin of Powers in that drawer, and it's yours, the whole of it, as soon as we have the truth.
    - Ah, it'll go far lighter with you if you admit it, I'll make it my business that it does.
    - Bridie need never know a thing about the other matter, so long as you help me with this one.
    - I'm a great man to remember a kindness, ask anyone, and a summons can sit a long, long time at the bottom of my tray.
    - Just say you're sorry you hit him, and that'll be the finish of it, no court, no nothing.
    - My wife's brother is on the county council, and there could be steady work there for a man who'd obliged me.
    - If it was your brother did it, and you were to say so, I'd guarantee there'd be no charge against yourself, none.
    - How would it be if I got them to settle the right of way in your favour, and you in return told me about Sunday?
    - Even if it came to a sentence, which it won't, I'd get you the open prison, provided you come clean now.
    - Nobody's going to do a thing to you, I swear it on my mother's grave, if you'll only say you were there.
    - There's ways and means, Packie, there's always ways and means, for a man that meets me halfway.
    - We'd pay the boat to Holyhead and a bit over, and all you'd have to do is give evidence.
    - The quicker you say yes to that the quicker I open the door, and that's a bargain.
    - I'll stand up in court and call you the decentest man in Erris, I will, but I'd need the confession first.
- intent: quote
  examples: |
    - You told me yourself, a while back, that [he]{"entity":"phrase","role":"subject"} said he'd [poison]{"entity":"phrase","role":"verb"} [your dog]{"entity":"phrase","role":"object"} if you went to the guards.
    - "[A dirty land-grabbing weasel]{"entity":"phrase","role":"object"}", I think that was how you put it.
- intent: read_rights
  examples: |
    - You're not obliged to say anything unless you wish to do so, you know that, but whatever you do say will be taken down in writing and may be given in evidence.
    - Do you understand?
    - Do you understand that, now, the caution, or will I go over it again?
    - You can sit there and say nothing at all, and that's your right, and no one can take it off you.
    - I'd better remind you, since we stopped for the tea, that you're under caution still.
    - You came in of your own accord, and you can put on your cap and go whenever you like.
- intent: remark
  examples: |
    - [I]{"entity":"phrase","role":"subject"}'m a townie, you see, pure ignorant, I wouldn't know one end of [a slash hook]{"entity":"phrase","role":"object"} from the other.
- intent: summary
  examples: |
    - So to summarise, and stop me now if I go astray, you [went]{"entity":"phrase","role":"verb"} to [second Mass]{"entity":"phrase","role":"goal"}, you [had]{"entity":"phrase","role":"verb"} [the dinner]{"entity":"phrase","role":"object"} at [home]{"entity":"phrase","role":"place"}, and you were [cutting]{"entity":"phrase","role":"verb"} [briars]{"entity":"phrase","role":"object"} [till dark]{"entity":"phrase","role":"time"}.
    - Have I that right, now, or have I made a hames of it?
    - So, putting it all together, you [let yourself in]{"entity":"phrase","role":"verb"} by [the top gate]{"entity":"phrase","role":"means"} [about nine]{"entity":"phrase","role":"time"}
    - and then, as you tell it, you [counted]{"entity":"phrase","role":"verb"} [the cattle]{"entity":"phrase","role":"object"} and [left]{"entity":"phrase","role":"verb"} [the hook]{"entity":"phrase","role":"object"} against [the wall]{"entity":"phrase","role":"place"}
    - and after all that you [walked]{"entity":"phrase","role":"verb"} [home]{"entity":"phrase","role":"goal"} [on your own]{"entity":"phrase","role":"alone"}, is what I have down.
    - Would that be a fair account of it, would you say?
    - Just to go back over what you've told me, [Gaughan]{"entity":"phrase","role":"subject"} [came]{"entity":"phrase","role":"verb"} into [Healy's]{"entity":"phrase","role":"goal"} [at ten]{"entity":"phrase","role":"time"}, there were words, and you [finished]{"entity":"phrase","role":"verb"} [your pint]{"entity":"phrase","role":"object"} and [went out]{"entity":"phrase","role":"verb"} [the back]{"entity":"phrase","role":"means"}.
    - If I've left out anything or put in anything, now's the time to correct me.
- intent: threaten
  examples: |
    - Now I'm a quiet man myself, Packie, but there's two lads coming down from Dublin at six, and if I've nothing to show them, well, I won't be in the room to stop them.
    - I was only thinking, and it's a terrible thing to think, how easy the nuns would take those three children off you if I was to say you weren't helping us.
    - You'll get your dinner, you will of course, the very minute you tell me what you did with the slash hook and not a minute sooner.
    - Wouldn't it be an awful thing, now, if somebody was to let slip to Bridie where you do be on a Thursday, and all because you wouldn't talk to me?
    - There's a solicitor in Castlebar all right, but do you know, that phone has a way of staying broken until a man has made his statement.
    - The stairs down to the cells, they're very steep, very worn, and it's a funny thing but it's always the quiet ones that fall.
    - I've a cousin in the Department, and one word from me and there'd be a reactor found in your herd, so have a little think.
    - You can nod off if you like, but I'll have Garda Tuohy in with the bucket every time you do, tonight and tomorrow night, till we get there.
    - At the moment it's assault, you see, but the longer you sit there dumb the more I feel like writing down attempted murder, just to teach you.
    - Your brother in Boston, he's not what you'd call legal, is he, and I'd hate to have to write to them over there on account of you.
    - I'm saying this for your own good, because I'm fond of you, you'd want to start talking while you've still a jaw to do it with.
    - What I might do, if we get nowhere, is leave you out at Gaughan's cross around closing time and let his sons know you're walking.
    - The tablets, yes, they're out there on the counter, and there they'll stay, I'm afraid, for as long as you keep up this nonsense.
    - I'd say the Western People would give it the whole front page, and I'll be ringing them myself unless I hear something better than that.
    - Cross your legs, so, because there's no lavatory in this barracks for a man that won't answer.
    - That's a grand job your Maureen has in the bank, and they're so particular, aren't they, it would only take the one visit from me.
    - Hay sheds go up very easy this time of year, I've often noticed it, especially where people have been disobliging to the guards.
    - I could offer you a bed, I suppose, in with the big fellow we lifted last night, he bit the ear off the last man, or you could just tell me.
    - And your mother, what is she, eighty-six, how do you think she'd stand a night in the cell, because that's where I'm going next if you won't speak?
    - I'm not threatening you at all, God forbid, I'm only saying a man could lose the use of a hand in that door.
    - There won't be a day, not a day, that you take that tractor on the road but I'll be behind you with the book out, until you come to your senses.
    - I'll have Father Moran read your name off the altar on Sunday, see if I don't, unless we settle this here.
    - We had a lad in that very chair, oh, years ago, wouldn't say a word, and he's never been right since, and I'd hate to have to go through all that again.
    - Who's going to milk those cows, I wonder, because I'll let nobody near them, and they can roar till they burst or till you talk.
    - It'd be no trouble to me at all to find a rifle in your turf stack, and then you'd be wishing you'd been civil.
    - The council work, the few weeks you get on the roads, I can put a stop to that, and I will, if I get one more "I don't recall".
    - Would you like to go for a spin out to the cliffs, the three of us, and we'll see does the height improve your memory?
    - Go on and ask for your solicitor, do, and I'll see to it you're six months on remand for your cheek.
    - It's the window open and the shirt off you next, and it's a hard frost, so whenever you're ready.
    - I'll promise you this much, if you make a fool of me today your whole family will be paying for it for years.
    - Tell me who was with you, now, like a good man, or else, well, I needn't draw you a picture.
    - Your young lad is sixteen, isn't he, and somebody's going to be charged, so if you'll not say it was you I'll make it be him.
- intent: threaten
  metadata: {tone: hostile}
  examples: |
    - I'm telling you now, and I'll not tell you twice, I'll take off this belt and I'll leather you round that table till you own up.
    - You'll put your name to that page, Packie, or by the living God you'll be carried out of here.
    - Look, I've been nice, I've been nice for three hours, and you do not want to meet me when I stop.
- intent: verify
  examples: |
    - And tell me, did [Gaughan]{"entity":"phrase","role":"subject"} [ever]{"entity":"phrase","role":"pick"}, at the mart or anywhere, [threaten]{"entity":"phrase","role":"verb"} to burn you out?
    - Has [anybody]{"entity":"phrase","role":"subject"}, a guard or anybody else, [promised]{"entity":"phrase","role":"verb"} you [anything]{"entity":"phrase","role":"object"} for making this statement?
    - Would you say, now, and be honest, that you've been [treated]{"entity":"phrase","role":"verb"} [fairly]{"entity":"phrase","role":"quality"} since you came in?
    - Did [the sons]{"entity":"phrase","role":"subject"} [offer]{"entity":"phrase","role":"verb"} you [money]{"entity":"phrase","role":"object"}, at any stage, to drop the claim?
    - Did [the guard who brought you in]{"entity":"phrase","role":"subject"} [say]{"entity":"phrase","role":"verb"} anything like you'd get a hiding if you didn't talk?
    - You didn't by any chance [promise]{"entity":"phrase","role":"verb"} [young Lavelle]{"entity":"phrase","role":"company"} [a calf]{"entity":"phrase","role":"object"} for saying he was with you?
    - Did you, at any stage of the night, [go]{"entity":"phrase","role":"verb"} next or near [his yard]{"entity":"phrase","role":"goal"}?
    - So you were [raging]{"entity":"phrase","role":"quality"}, naturally enough, when you saw the fence?
    - And you [never]{"entity":"phrase","role":"negation"} [went out]{"entity":"phrase","role":"verb"} again [after that]{"entity":"phrase","role":"time"}, sure you didn't?
- intent: verify
  metadata: {tone: accusing}
  examples: |
    - Did you, and I have to ask, did you [tell]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"company"} you'd put him in the bog where he'd never be found?
    - When he was down, now, on the ground, did you [kick]{"entity":"phrase","role":"verb"} [him]{"entity":"phrase","role":"object"} in [the head]{"entity":"phrase","role":"place"}?
- intent: verify
  metadata: {topic: awareness}
  examples: |
    - Does [Bridie]{"entity":"phrase","role":"subject"} [know]{"entity":"phrase","role":"verb"}, at all, where you were that night?
- intent: verify
  metadata: {topic: carrying}
  examples: |
    - Had you [a lamp]{"entity":"phrase","role":"object"} with you, or anything like that?
- intent: verify
  metadata: {topic: quarrel}
  examples: |
    - Is it true you [called]{"entity":"phrase","role":"verb"} [his wife]{"entity":"phrase","role":"object"} an old rip, outside [the chapel]{"entity":"phrase","role":"place"}, with everyone listening?
- intent: verify
  metadata: {topic: reported}
  examples: |
    - And did you [tell]{"entity":"phrase","role":"verb"} [anyone]{"entity":"phrase","role":"company"}, the wife even, what you'd seen?
- intent: verify
  metadata: {topic: shielding}
  examples: |
    - Is it that you're [afraid]{"entity":"phrase","role":"quality"} of what [they]{"entity":"phrase","role":"subject"} might do to Bridie?
- intent: verify
  metadata: {topic: weather}
  examples: |
    - It was [pitch dark]{"entity":"phrase","role":"quality"} [by then]{"entity":"phrase","role":"time"}, wasn't it, it must have been?
