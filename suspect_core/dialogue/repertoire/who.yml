- asked: ["Who do you think did it?", "Who do you suspect?", "Who would you put your money on?",
    "Who's your guess?", "Who do you reckon is behind it?", "Who should I be looking at?"]
  before: ["I don't know. I'd only be guessing, and I don't want to accuse anyone."]
  confessed: ["It was me. I've told you."]
- asked: ["Who did it, then?", "If not you, who?", "So who was it?", "Who is responsible for this?",
    "Who else could it have been?", "Then who did?", "Who else could have done this?"]
  before: ["That's for you to find out. All I can tell you is that it wasn't me."]
  confessed: ["It was me. There's nobody else to go looking for."]
- asked: ["Who would want to hurt him?", "Who had a grudge against her?",
    "Who wanted him out of the way?", "Who were his enemies?", "Who would wish her harm?",
    "Who had it in for him?"]
  before: ["I don't know. I can't think of anyone who'd go that far."]
  confessed: ["After what I've told you, I'm in no position to point at other people's grudges."]
- asked: ["Who stands to gain?", "Who benefits from this?", "Who had a motive?",
    "Who profits by it?", "Who is better off now?", "Who had the most to gain?"]
  before: ["I don't know. I can't see who gains."]
  confessed: ["Nobody, as it's turned out. Me least of all."]
- asked: ["Who has a key?", "Who else has a key?", "Who holds the keys?", "Who's got a spare key?",
    "Who are the keyholders?", "Who else could unlock it?", "Who has keys to the building?",
    "Who has a key to the door?", "Who has keys to it?", "Who has a key to it?"]
  says: ["I couldn't name everyone who has one. I've never kept track."]
- asked: ["Who has access to it?", "Who can get in there?", "Who else could get at it?",
    "Who is allowed in there?", "Who could have got in?", "Who else goes in there?"]
  says: ["Anyone with business there, as far as I know."]
- asked: ["Who knows the code?", "Who else knows the combination?", "Who has the password?",
    "Who else knows your code?", "Who could open the safe?",
    "Who was given the number for the keypad?"]
  says: ["I couldn't name everyone who knows it. I've never kept track."]
- asked: ["Who else was there?", "Who was around at the time?", "Who else was in the building?",
    "Who was present?", "Who else was about?", "Who was in the room?"]
  says: ["I couldn't give you a full list. I might get it wrong."]
- asked: ["Who did you see?", "Who did you notice there?", "Who did you pass on the way?",
    "Who did you run into?", "Who did you see that evening?", "Who did you meet along the way?"]
  says: ["I wasn't paying much attention to faces. I'd my own affairs on my mind."]
- asked: ["Who saw you?", "Who can vouch for you?", "Who can confirm that?",
    "Who will back you up?", "Who can give you an alibi?", "Who would remember seeing you?"]
  before: ["I don't know who'd remember. I didn't know I'd need a witness."]
  confessed: ["I'm not asking anyone to speak for me now. You've had it from my own mouth."]
- asked: ["Who were you with?", "Who was with you?", "Who were you there with?",
    "Who kept you company?", "Who did you spend the evening with?", "Who went with you?"]
  says: ["Nobody I haven't mentioned."]
- asked: ["Who did you talk to?", "Who did you speak to that night?", "Who were you chatting with?",
    "Who did you have a word with?", "With whom did you speak?"]
  says: ["Nobody else that I can remember."]
- asked: ["Who told you that?", "Who did you hear it from?", "Who's your source?",
    "Who let you know?", "Who told you about it?", "From whom did you learn that?"]
  says: ["I can't remember who told me."]
- asked: ["Who broke the news to you?", "Who told you what had happened?",
    "Who told you he was dead?", "Who first told you she was hurt?", "Who gave you the news?"]
  before: ["I can't remember who said it first."]
  confessed: ["Nobody had to. I already knew."]
- asked: ["Who have you told?", "Who did you tell?", "Who else have you talked to about this?",
    "Who did you confide in?", "To whom have you mentioned it?", "Who have you discussed it with?"]
  before: ["Nobody. I don't care for gossip."]
  confessed: ["Nobody. You're the first."]
- asked: ["Who else knew?", "Who knows about this?", "Who else knew about it?",
    "Who was aware of it?", "Who else is in the know?", "Who had found out?"]
  before: ["I can't be sure how far it went. People generally know more than they let on."]
  confessed: ["Nobody that I haven't told you about. It was my own doing."]
- asked: ["Who helped you?", "Who was your accomplice?", "Who else was in on it?",
    "Who were you working with?", "Who else was involved?", "Who did you do it with?"]
  before: ["Helped with what? I've done nothing that needed an accomplice."]
  confessed: ["Nobody. I did it on my own."]
- asked: ["Whose idea was it?", "Who thought of it?", "Who came up with the plan?",
    "Who suggested it?", "Whose idea was it, yours or his?", "Who first proposed it?",
    "Whose idea was that?"]
  before: ["I couldn't tell you whose idea it was."]
  confessed: ["Mine. I can't put it on anybody else."]
- asked: ["Who put you up to it?", "Who told you to do it?", "Who paid you to do it?",
    "Who made you do it?", "On whose orders did you do it?", "Who talked you into it?"]
  before: ["Nobody's put me up to any crime. I'd have sent them packing."]
  confessed: ["Nobody. It was my own decision."]
- asked: ["Who are you protecting?", "Who are you covering for?", "Who are you shielding?",
    "Who are you lying for?", "Whose secret are you keeping?",
    "Who are you trying to keep out of this?"]
  before: ["Nobody. I'm not covering for anyone."]
  confessed: ["Nobody. It was me."]
- asked: ["Who are you afraid of?", "Who's frightening you?", "Who has threatened you?",
    "Who's leaning on you?", "Who's got you so scared?", "Who got to you?"]
  before: ["Nobody. I'm just nervous about being here."]
  confessed: ["It's what comes next that frightens me, more than any person."]
- asked: ["Who found the body?", "Who found him?", "Who discovered her?",
    "Who was first on the scene?", "Who came across him?", "Who got to her first?"]
  says: ["I don't know who it was. Your people will have the name."]
- asked: ["Who noticed it was missing?", "Who discovered the theft?", "Who found out it was gone?",
    "Who first spotted the loss?", "Who realised they were missing?", "Who discovered it?",
    "Who found he was gone?", "Who found it was gone?"]
  says: ["I'm not sure who noticed first."]
- asked: ["Who called the police?", "Who raised the alarm?", "Who reported it?",
    "Who sent for help?", "Who rang for the ambulance?", "Who fetched the doctor?"]
  says: ["I'm not sure who rang. You'll have the name."]
- asked: ["Who saw him last?", "Who was the last to see her alive?", "Who was with him last?",
    "Who spoke to her last?", "Who was the last person to see him?"]
  before: ["I don't know who was last."]
  confessed: ["I can only answer for my own part. I don't know who came after."]
- asked: ["Who was he with?", "Who was with her?", "Who did he leave with?",
    "Who was she talking to?", "Who was he meeting?", "Who did she go with?"]
  says: ["I wasn't keeping track of {his} company. I'd only be guessing, and about somebody's good name."]
- asked: ["Who was driving?", "Who was at the wheel?", "Who had the car that night?",
    "Who drove it?", "Who took the car out?", "Who was in the driver's seat?"]
  before: ["If you mean when this happened, I can't put anyone behind the wheel for you."]
  confessed: ["I've told you my part in it. I'm not putting anyone else behind the wheel."]
- asked: ["Who else drives it?", "Who else uses your car?", "Who borrows the car?",
    "Who do you lend it to?", "Who else has the use of it?", "Who else uses it?"]
  says: ["Nobody else, as far as I know."]
- asked: ["Whose is it?", "Who does it belong to?", "Who owns it?", "Whose property is that?",
    "Who's the owner?", "Whose was it?"]
  says: ["I'm not sure whose it is."]
- asked: ["Whose fingerprints are these?", "Whose footprints are they?", "Whose blood is that?",
    "Whose hair is this?", "Who left those marks?", "Whose prints will we find?"]
  before: ["Anybody's who has had cause to touch it, I should think. That needn't mean any harm."]
  confessed: ["If they turn out to be mine, I shan't argue. I'm past that."]
- asked: ["Whose handwriting is this?", "Who wrote it?", "Who wrote the note?",
    "Whose signature is that?", "Who sent the letter?", "Who sent that message?"]
  says: ["I wouldn't swear to who wrote a thing just by looking. It's too easy to be wrong."]
- asked: ["Whose fault is it?", "Who do you blame?", "Who's to blame for all this?",
    "Who do you hold responsible?", "Whose fault was it, then?"]
  before: ["Whoever did it, and nobody else. I don't hold with spreading blame about."]
  confessed: ["Mine. It's my fault."]
- asked: ["Who do you owe money to?", "To whom are you in debt?", "Who are your creditors?",
    "Who lent you the money?", "Who did you borrow from?", "Who's chasing you for money?",
    "Who is this man you owe the money to?", "Who do you owe it to?"]
  says: ["Whatever I owe is between me and those I owe it to. I'd sooner they didn't get a visit from the police."]
  confessed: ["People who won't wait any longer. I'll put the details in my statement."]
- asked: ["Who gave it to you?", "Who did you get it from?", "Who sold it to you?",
    "Who supplied it?", "Who did you buy it from?", "From whom did you get it?"]
  before: ["I couldn't give you a name."]
  confessed: ["Nobody you haven't heard about from me. What was done with it is down to me."]
- asked: ["Who did you give it to?", "Who did you sell it to?",
    "Who were you going to sell them to?", "To whom did you pass it?",
    "Who did you hand it over to?", "Who was the buyer?", "Who bought it?"]
  before: ["Nobody in particular."]
  confessed: ["Nobody that I haven't told you about."]
- asked: ["Who has it now?", "Who's got the money now?", "Who's holding it for you now?",
    "Who ended up with it?", "In whose hands is it now?"]
  before: ["Nobody's holding anything for me, if that's the idea. I can't tell you whose hands it's in."]
  confessed: ["I don't know who has it by now."]
- asked: ["Who won?", "Who won the match?", "Who won the game?", "Who came out on top?",
    "Who was winning?", "Who lost?", "Who won in the end?"]
  says: ["I couldn't tell you who won. All this has put it out of my head."]
- asked: ["Who was playing?", "Who was on?", "Who was in it?", "Who was performing?",
    "Who were the teams?", "Who was singing?", "Who was fighting?", "Who was playing in it?"]
  says: ["I can't remember the names."]
- asked: ["Who served you?", "Who was behind the bar?", "Who was on the till?",
    "Who took your order?", "Who was behind the counter?", "Who waited on you?"]
  says: ["Whoever was on at the time. I didn't get a name."]
- asked: ["Who else was on shift?", "Who was on duty?", "Who was working that night?",
    "Who else was at work that day?", "Who was on with you?", "Who was meant to be on?"]
  says: ["The usual people, so far as I know. Do check it, though; I'd hate to muddle one day with another."]
- asked: ["Who else works there?", "Who do you work with?", "Who are your colleagues?",
    "Who else works in that office?", "Who's on the staff?", "Who works alongside you?"]
  says: ["A few others. I couldn't give you a full list offhand."]
- asked: ["Who's in charge there?", "Who runs the place?", "Who's the manager?",
    "Who's the landlord?", "Who's the boss there?", "Who has the final say?"]
  says: ["I'm not the best person to ask. Anyone there can tell you."]
- asked: ["Who do you answer to?", "Who's your boss?", "Who do you report to?",
    "Who supervises you?", "Who checks your work?", "Who gives you your orders?"]
  says: ["Day to day, nobody stands over me. I know what wants doing, and I get on with it."]
- asked: ["Who locked up?", "Who was last to leave?", "Who shut the place up that night?",
    "Who was the last one out?", "Who locked the door?", "Who closed up?"]
  says: ["Whoever was last out, I suppose. I couldn't tell you who."]
- asked: ["Who left it open?", "Who unlocked the door?", "Who opened the window?",
    "Who left it unlocked?", "Who opened it?", "Who forgot to lock it?"]
  before: ["I couldn't put a name to that. It only takes a moment, and anyone might."]
  confessed: ["Anything that went with what I did, put down to me. I can't answer for every door and catch."]
- asked: ["Who let you in?", "Who opened the door to you?", "Who answered the door?",
    "Who showed you in?", "Who gave you permission to go in?"]
  before: ["I don't need much showing in, anywhere I've reason to be. I've nobody to name for that."]
  confessed: ["Don't go blaming anyone for letting me by. Where I went was my own doing."]
- asked: ["Who handles the money?", "Who counted the takings?", "Who does the books?",
    "Who cashed up?", "Who keeps the accounts?", "Who signs the cheques?"]
  says: ["You'd do better to check the records. I might get it wrong."]
- asked: ["Who paid?", "Who paid for it?", "Who picked up the bill?", "Who bought the drinks?",
    "Who footed the bill?", "Who settled up?"]
  says: ["I paid my own way, as far as I remember."]
- asked: ["Who inherits?", "Who gets the money now?", "Who's in the will?",
    "Who does it all go to?", "Who gets the insurance money?", "Who is the beneficiary?"]
  says: ["I don't know for certain. You'd have to ask the lawyers."]
- asked: ["Who are your friends?", "Who are you close to?", "Who's your best friend?",
    "Who do you go about with?", "Who do you trust?", "Who do you turn to?"]
  says: ["A few people I've known a good while. I've never needed a crowd."]
- asked: ["Who were his friends?", "Who was she close to?", "Who knew him best?",
    "Who did she confide in?", "Who did he go about with?", "Who could tell me more about her?"]
  says: ["The people who saw {him} day to day, mostly. It was never a great crowd."]
- asked: ["Who was she seeing?", "Who was his lover?", "Who was she having an affair with?",
    "Who was the other woman?", "Who was he involved with?", "Who was she in love with?"]
  says: ["I'm not going to guess at {his} love life. That sort of talk does harm, true or not."]
- asked: ["Who did he argue with?", "Who had she fallen out with?", "Who was he quarrelling with?",
    "Who did she have words with?", "Who didn't get on with him?"]
  says: ["I couldn't give you any more names."]
- asked: ["Who started it?", "Who started the argument?", "Who began the quarrel?",
    "Who raised their voice first?", "Who picked the fight?", "Who lost their temper first?"]
  before: ["It's hard to say who started it."]
  confessed: ["It hardly matters now who began it. I know what I did."]
- asked: ["Who did you phone?", "Who were you calling?", "Who rang you?",
    "Who were you on the phone to?", "Who did you message?", "Who was on the other end?"]
  says: ["Nobody who has anything to do with this."]
- asked: ["Who were you waiting for?", "Who were you going to meet?", "Who were you expecting?",
    "Who did you go to see?", "Who were you looking for?", "Who was your appointment with?"]
  says: ["Nobody you haven't heard about. I'd no secret appointment."]
- asked: ["Who else should I talk to?", "Who should I ask?", "Who would know?",
    "Who can tell me more?", "Who do you suggest I question next?", "Who might know something?"]
  before: ["I'd ask whoever was closest to it."]
  confessed: ["You can ask who you like. Nobody knows my part better than I do."]
- asked: ["Who would want to frame you?", "Who's setting you up?", "Who would lie about you?",
    "Who has it in for you?", "Who would plant it on you?", "Who'd want to get you into trouble?"]
  before: ["I'd hate to think anyone disliked me that much. I'd sooner believe it's a mistake."]
  confessed: ["Nobody had to set me up. I managed this all by myself."]
- asked: ["Who's lying, you or him?", "Who should I believe?", "Who's telling the truth?",
    "Whose word do I take?", "Which of you is lying?", "Whose story is the right one?"]
  before: ["I'd like you to believe me, naturally. Two people can remember the same thing very differently."]
  confessed: ["Go by what I've told you since I owned up. I've nothing left to gain by lying."]
- asked: ["Who made the food?", "Who cooked that night?", "Who poured the drinks?",
    "Who prepared it?", "Who made the tea?", "Who served the meal?"]
  before: ["I don't watch who does what with the pots and glasses. You don't think to, do you?"]
  confessed: ["I've told you my own part. I wasn't watching who did the rest."]
- asked: ["Who else touched it?", "Who handled it?", "Who moved it?", "Who had it last?",
    "Who's been tampering with it?", "Who put it there?"]
  before: ["I couldn't tell you whose hands it's been through. I wasn't standing guard over it."]
  confessed: ["I can answer for my own hands. Who else's have been on it, I couldn't say."]
- asked: ["Who knew you'd be there?", "Who knew where you were?", "Who knew your plans?",
    "Who did you tell you were going?", "Who knew your routine?"]
  says: ["Anyone who knows my habits could make a fair guess. I don't announce my comings and goings."]
- asked: ["Who knew he'd be there?", "Who knew her routine?", "Who knew where it was kept?",
    "Who knew where to find him?", "Who knew it was there?", "Who would have known where to look?"]
  says: ["Anyone who kept their eyes open, I should think. Those things are never as private as people suppose."]
- asked: ["Who invited you?", "Who asked you to come?", "Who sent you there?",
    "Who asked you along?", "Who told you to go there?"]
  says: ["I don't generally need asking. If I go somewhere, it's because I've decided to."]
- asked: ["Who introduced you?", "Who did you meet him through?", "Who put you in touch with her?",
    "Who brought you two together?", "Through whom do you know him?"]
  says: ["Nobody in particular. We came across each other."]
- asked: ["Who taught you that?", "Who showed you how?", "Who trained you?",
    "Who did you learn it from?", "Who told you how to do it?"]
  says: ["Nobody sat me down and gave me lessons. What I know, I've picked up as I went."]
- asked: ["Who did you do it for?", "Who was the money for?", "For whose sake did you do it?",
    "Who were you trying to help?", "Who was it all for?"]
  before: ["I've done nothing wrong, for my own sake or anyone else's."]
  confessed: ["I could say it was for somebody else, but that would only be passing the weight along. I chose it."]
- asked: ["Who did you think would get the blame?", "Who was meant to take the fall?",
    "Who were you going to pin it on?", "Who did you hope we'd suspect?",
    "Who was supposed to carry the can?"]
  before: ["I've nothing to pin on anyone. I only want it to land where it belongs."]
  confessed: ["I was thinking about it not being me. I didn't let myself look much further than that."]
- asked: ["Who should we contact for you?", "Who do you want us to call?",
    "Who's your next of kin?", "Who should be told you're here?",
    "Who would you like me to notify?", "Who's your solicitor?"]
  before: ["There's no need to trouble anyone yet, I hope. I was expecting to go home after this."]
  confessed: ["Give me a little while before you send for anyone. I need to think how to say it."]
- asked: ["Who has to sign it off?", "Who authorises that?", "Who approves a payment?",
    "Whose permission is needed?", "Who normally countersigns?", "Who releases the funds?"]
  says: ["Whoever's senior at the time, by rights. It isn't meant to go through on a nod."]
- asked: ["Who signed it?", "Who signed this one?", "Who signed that out?", "Who authorised it?",
    "Who witnessed the signature?", "Who signed for it?"]
  before: ["I couldn't say. The name should be on it."]
  confessed: ["If it was part of what I've admitted, that's down to me."]
- asked: ["Who keeps the records?", "Who looks after the books?", "Who normally writes it up?",
    "Who fills in the log?", "Who makes the entries?"]
  says: ["Whoever's dealing with a thing is meant to write it down. Some are more careful about it than others."]
- asked: ["Who's supposed to check it?", "Who normally does the stock check?", "Who inspects them?",
    "Who's meant to maintain it?", "Whose job is it to look after it?"]
  says: ["Whoever's there at the time, I think."]
- asked: ["Who can change the details?", "Who can amend the records?",
    "Who is able to override it?", "Who could alter the entries?", "Who can change the settings?"]
  says: ["Anyone who's allowed near it and has been shown how. That's meant to be a short list."]
- asked: ["Who can get in after hours?", "Who may enter that room?", "Who's allowed in there?",
    "Who could get in at night?", "Who's permitted to go inside?"]
  says: ["Only those with business there, in theory. I'd not promise you it's always kept to."]
- asked: ["Who did you sit with?", "Who were you sitting next to?", "Who else was round the table?",
    "Who did you have supper with?", "Who was beside you?"]
  says: ["I'm not particular who I sit by. I take what seat there is and attend to what's in front of me."]
- asked: ["Who did she sit with?", "Who was she dancing with?", "Who was he talking to?",
    "Who did he come home with?", "Who did she leave with?"]
  says: ["Nobody I took special note of. I wasn't keeping an eye on {his} company."]
- asked: ["Who did you bump into?", "Who did you meet on the way?", "Who crossed your path?",
    "Who did you pass?", "Who did you come across?", "Whom did you meet on the way?"]
  says: ["Nobody I've not mentioned. I go along with my head down, as a rule."]
- asked: ["Who was still there?", "Who was hanging around?", "Who was about at the time?",
    "Who was left when you went?", "Who stayed behind?"]
  says: ["Nobody who struck me as out of place. I didn't go round counting heads."]
- asked: ["Who did you report it to?", "Who did you notify?", "Who did you alert?",
    "Who did you raise it with?", "Whom did you inform when you noticed?"]
  before: ["I made no formal business of it, beyond what I've said. You always suppose the right people will hear."]
  confessed: ["Nobody beyond what I've told you. I wasn't keen to draw attention to anything."]
- asked: ["Who was ringing you?", "Who gave you a call?", "Who was that on the phone?",
    "Who messaged you?", "Who was the call from?"]
  before: ["Nobody out of the ordinary rings me. It's people wanting something, mostly."]
  confessed: ["Nobody I haven't told you about. There's no mystery caller."]
- asked: ["Who did you text?", "Whom did you message?", "Who were you writing to?",
    "Who did you send it to?", "To whom was it addressed?"]
  before: ["I only write to people I have everyday dealings with. You'd find it dull reading."]
  confessed: ["Nobody new. Anyone who matters in this, you've heard about."]
- asked: ["Who sent it?", "Who sent the email?", "Who was the letter from?",
    "Who's been leaving the notes?", "Who posted it?"]
  before: ["I don't know who sent it."]
  confessed: ["I've no name for you beyond what I've said. I'm not hiding a letter-writer."]
- asked: ["Who tipped you off?", "Who gave you the heads up?", "Who warned you?",
    "Who let it slip?", "Who leaked it?"]
  before: ["I've no informant. Things get about, and they reach me when they reach everyone else."]
  confessed: ["It didn't take a tip-off. You pick things up when you're listening for them."]
- asked: ["Who did you lend it to?", "Lent them to who?", "Who borrowed it?",
    "Who have you let use it?", "Who did you share it with?"]
  says: ["Nobody I haven't mentioned. I don't much like lending things, they never come back the same."]
- asked: ["Who was it meant for?", "Who was the second glass for?", "For whom was it intended?",
    "Who was it ordered for?", "Who was the other one for?"]
  before: ["Nobody I haven't mentioned."]
  confessed: ["Nobody you haven't heard about. There's no one else waiting in the wings."]
- asked: ["Who threw the first punch?", "Who struck the first blow?", "Who hit who first?",
    "Who lashed out first?", "Who got physical first?"]
  before: ["I didn't start any fight."]
  confessed: ["I'm not going to hide behind who was first. I'll answer for what I did."]
- asked: ["Who turned it off?", "Who switched off the alarm?", "Who turned the light off?",
    "Who pulled the plug out?", "Who turned it on?"]
  before: ["Whoever was last near it, I suppose. It's the work of a second, and nobody announces it."]
  confessed: ["If it's part of what I've owned up to, put it down to me. I'm blaming nobody else."]
- asked: ["Who booked it?", "Who arranged it?", "Who organised it?", "Who placed the order?"]
  says: ["It was arranged in the ordinary way, so far as I know. If anything was written down, the name will be on that."]
- asked: ["Who fitted it?", "Who installed it?", "Who repaired it?", "Who did the work on it?",
    "Who serviced it last?"]
  says: ["I don't know who fitted it."]
- asked: ["Who usually makes the tea?", "Who feeds it usually?", "Who normally does that?",
    "Whose turn is it as a rule?", "Who generally sees to it?"]
  says: ["Whoever gets to it first, or gives in first. It's more habit than rota."]
- asked: ["Who covers when you're away?", "Who stands in for you?",
    "Who's meant to cover the desk?", "Who does it when he's off?", "Who fills in?"]
  says: ["Whoever can be spared. It's generally sorted out on the day, with some grumbling."]
- asked: ["Who takes over now?", "Who takes over now he's gone?", "Who gets his job?",
    "Who'll run it now?", "Who's next in line?"]
  says: ["I don't know. I don't think it's been decided."]
- asked: ["Who hired you?", "Who interviewed you?", "Who gave you the job?", "Who took you on?",
    "Who recommended you for it?"]
  says: ["Whoever was in charge at the time."]
- asked: ["Who reached him first?", "Who pulled him out?", "Who went to help her?",
    "Who got to him first?", "Who tried to save her?"]
  says: ["I'm not sure who got there first."]
- asked: ["Who called the ambulance?", "Who sent for the doctor?", "Who rang for help?",
    "Who called the fire brigade?", "Who fetched help?"]
  says: ["I'm not sure who rang. They'll have a record."]
- asked: ["Who was threatening you?", "Who's been leaning on you?",
    "Who told you to keep your mouth shut?", "Who's got at you?", "Who's putting pressure on you?"]
  before: ["The only one leaning on me just now is you."]
  confessed: ["There's nobody in the shadows I haven't told you about. Most of the pressure I made for myself."]
- asked: ["Who advised you?", "Who told you to say that?", "Who coached you?",
    "Who's been advising you?", "Who gave you that line?"]
  says: ["Nobody. These are my own words."]
- asked: ["Who needed money badly?", "Who was short of cash?", "Who there is in debt?",
    "Who's hard up?", "Who had money troubles?"]
  says: ["I don't know. People don't tell me about their money."]
- asked: ["Who would you rule out?", "Who couldn't have done it?", "Who's above suspicion?",
    "Who do you trust there?", "Who can I cross off?"]
  before: ["Myself, to begin with. After that I'd like to say everybody, which is no help to you."]
  confessed: ["Anyone I haven't named. Let them get on with their lives."]
- asked: ["Who are people pointing the finger at?", "Whom have the gossips settled on?",
    "Who do the others suspect?", "Who does everyone think did it?", "Who's getting the blame?"]
  before: ["It changes with whoever's out of the room. Just now I expect it's me."]
  confessed: ["It'll be me soon enough, and for once the gossip will be right."]
- asked: ["Who'd want to ruin the business?", "Who'd want to do the firm down?",
    "Who has a grudge against the place?", "Who'd want to wreck it?",
    "Who would want to sabotage it?"]
  before: ["Every place puts somebody's nose out of joint. But it's a long way from grumbling to this."]
  confessed: ["You needn't go hunting for enemies now. You've heard what I did."]
- asked: ["Who complained about you?", "Who reported you?", "Who's been talking about you?",
    "Who accused you?", "Who informed on you?"]
  says: ["I don't know who it was."]
- asked: ["Who broke it off?", "Who ended it?", "Which of you finished it?", "Who left whom?",
    "Who walked out, you or her?"]
  says: ["It wasn't all one side. It's hard to say."]
- asked: ["Who started the relationship?", "Who made the first move?",
    "Which of you approached the other?", "Who got in touch first?", "Who spoke first, you or her?"]
  says: ["A bit of both, really. It was under way before either of us had decided anything."]
- asked: ["Whose decision was it?", "Who decided that?", "Who made the call to go ahead?",
    "Who had the final say?", "Who gave the go-ahead?"]
  before: ["I'm not sure anyone really decided it."]
  confessed: ["My part in it was my own decision. I can't hand that to anybody."]
- asked: ["Who picked you up?", "Who gave you a lift?", "Who did you ride up with?",
    "Who drove you home?", "Who did you travel with?"]
  says: ["I generally get about under my own steam. I don't like being beholden for a lift."]
- asked: ["Who'll look after your mother now?", "Who's going to look after your family?",
    "Who pays the bills if you're inside?", "Who'll take care of the children?",
    "Who'll manage things at home without you?", "Who will look after your sister?"]
  before: ["I will, as soon as you let me go. I'm not making other arrangements yet."]
  confessed: ["Somebody will have to be asked. I should've thought of that first, shouldn't I?"]
- asked: ["Who calls you that?", "Who gave you that nickname?", "Who uses that name for you?",
    "Who else calls you that?", "Who knows you by that name?"]
  says: ["People who've known me a while. You don't get much say in what you're called."]
- asked: ["Who else has one like it?", "Who wears one of those?", "Who else owns one?",
    "Who do you know that has one?", "Who else uses that kind?"]
  says: ["I don't know. Other people may well have one."]
- asked: ["Whose voices were they?", "Whose voice was it?", "Who did it sound like?",
    "Who did you hear?", "Who was doing the shouting?"]
  says: ["I couldn't tell whose they were."]
- asked: ["Who put up the money?", "Who bankrolled it?", "By whom were the funds furnished?",
    "Who financed it?", "Who was backing it?"]
  says: ["There's no mystery backer that I know of. Money gets scraped together a bit at a time."]
- asked: ["Who was missing?", "Who wasn't there?", "Who didn't turn up?", "Who called in sick?",
    "Who had slipped away?"]
  says: ["Nobody that I noticed."]
- asked: ["Which of them seemed to be in charge?", "Who was the ringleader?",
    "Who was giving the orders?", "Who did the talking?", "Which of them took the lead?"]
  says: ["I couldn't tell who was in charge."]
- asked: ["Who would have got it otherwise?", "Who would have inherited instead?",
    "Who was it supposed to go to?", "Who should have had it by rights?"]
  before: ["Whoever the papers name. That's for the lawyers to say."]
  confessed: ["Those it was meant for, by rights. I knew that perfectly well."]
- asked: ["Who witnessed it?", "Who were the witnesses to it?", "Who witnessed the signing?",
    "Who was there when it was signed?"]
  before: ["Any witness will have put a name to it. You'll find that on the paper itself."]
  confessed: ["Nobody I'd want blamed. Any other name on it had no part in what I did."]
- asked: ["Who was he writing to?", "Who was her letter to?", "Who was the letter addressed to?",
    "Who did he mean to send it to?"]
  says: ["Somebody {he} thought would take notice, I suppose. {He} didn't show me the envelope."]
- asked: ["Who's feeding him?", "Who is looking after him now?", "Who's taking care of it?",
    "Who is seeing to the animals?"]
  before: ["Somebody kind, I hope. It's been on my mind."]
  confessed: ["That needs seeing to, with me in here. Please send somebody."]
- asked: ["Who was minding the place?", "Who was left in charge?",
    "Who was keeping an eye on things?", "Who was supposed to be watching it?"]
  says: ["Nobody in particular, when it came to it. Everyone supposed somebody else was."]
- asked: ["Which of you left first?", "Who left first?", "Who was the first to go?",
    "Who went home first?"]
  says: ["I can't remember who went first."]
- asked: ["Who was the last person in there?", "Who was last in the building?",
    "Who was the last to leave?", "Who was last out?"]
  before: ["Whoever shut the place up, in the ordinary way. I didn't stand there and see everybody out."]
  confessed: ["Very likely me, given what I've told you."]
- asked: ["Who approved it?", "Who approved the payments?", "Who passed the invoices?",
    "Who gave it the go-ahead?"]
  before: ["It went through the usual hands. Whoever passed it will have put their mark on it."]
  confessed: ["It went through on trust, as everything did. I was counting on that."]
- asked: ["Who set the timer?", "Who set the alarm?", "Who switched it on?", "Who left it running?"]
  before: ["Whoever used it last, I should think. It's the work of a moment."]
  confessed: ["If it had a part in what I did, that was me."]
- asked: ["Whose van was it?", "Whose car did you use?", "Whose vehicle was that?",
    "Whose tools did you use?"]
  before: ["If I use a thing, it's mine or I've leave to."]
  confessed: ["It was just what I could get hold of."]
- asked: ["Whose shed is it?", "Whose garage is that?", "Whose premises are they?",
    "Who rents the place?"]
  before: ["It'll be in the name of whoever pays the rent. I've never seen the papers."]
  confessed: ["It's just a place I had the use of. Don't blame anybody else for what went there."]
- asked: ["Whose idea was the story?", "Who thought up the alibi?",
    "Whose idea was the false alibi?", "Who came up with that story?", "Who suggested the lie?",
    "Whose idea was the cover story?", "Whose idea was the pub story?",
    "Whose idea was it to say you were together?"]
  says: ["We came to it between us, and I didn't say no. I'm as much to blame as anyone."]
- asked: ["Hide it from whom?", "Who were you hiding it from?", "Who did you not want to see it?",
    "keep it from who"]
  before: ["Nobody in particular. I like to keep my affairs private."]
  confessed: ["From anyone who might ask questions."]
- asked: ["Whose hands would those be?", "Who is that in the picture?",
    "Who is that on the footage?", "whose face is that"]
  before: ["I couldn't say for sure from that."]
- asked: ["Then who has been taking the rest?", "Who took the remainder?",
    "Who is responsible for the rest of it?", "so who did the other ones"]
  says: ["I can only answer for myself. I don't know about anyone else."]
- asked: ["Who's going to tell her?", "Who's going to tell them?",
    "Who will break it to your family?", "who should let him know"]
  before: ["I'd rather do that myself, please."]
  confessed: ["It ought to come from me, if I'm allowed."]
- asked: ["Whose back had he put up, then?", "Who had she upset?", "Who had he annoyed?",
    "who did she rub up the wrong way"]
  says: ["I couldn't give you names. I only meant in general."]
- asked: ["Who's going to run it if you go to prison?",
    "Who will look after things while you're inside?",
    "Who'll keep the business going without you?", "who will manage if you're locked up"]
  before: ["I hope it won't come to that."]
  confessed: ["I don't know. I haven't thought that far."]
- asked: ["Give me names. Who needs one?", "Who exactly do you mean?", "Who have you got in mind?",
    "who are you thinking of"]
  says: ["Nobody in particular. I don't want to give you a wrong name."]
- asked: ["Who rang who?", "Who called first?", "Who made the call, you or him?", "who phoned whom"]
  says: ["I can't remember which of us it was."]
- asked: ["Who spoke first?", "Who began the conversation?", "Who brought it up?",
    "who raised the subject"]
  says: ["I can't remember who it was."]
- asked: ["Safest for whom?", "Better for whom?", "Easier for who?",
    "who was that supposed to protect"]
  confessed: ["For me, mostly. I was thinking of myself."]
- asked: ["So who does that leave?", "Who else is left?", "Who else could it be?",
    "if not them then who"]
  before: ["I know what you're getting at, but it wasn't me."]
  confessed: ["Me. It was me."]
- asked: ["Who asked you to?", "Who told you to do that?", "On whose instructions?",
    "who said you could"]
  before: ["Nobody, unless I've told you otherwise."]
- asked: ["Who counted it besides you?", "Who checked your figures?", "Who double-checked it?",
    "who else went over it"]
  says: ["I couldn't say for sure who else did."]
- asked: ["Who has your key?", "Who has your keys?", "Who keeps your key?"]
  says: ["Nobody else, as far as I know."]
- asked: ["Who pays for her care?", "Who pays for the care home?", "Who pays the fees?",
    "Who foots the bill for it?"]
  says: ["It has to be found somehow. I'd rather not go into the details."]
- asked: ["Who would do a thing like that?", "Who'd do such a thing?",
    "Who on earth would do that?", "What sort of person would do it?"]
  before: ["I don't know. I can't think of anyone who would."]
  confessed: ["I did. I wouldn't have believed it of myself either."]
- asked: ["Who locks up at night?", "Who usually locks up?", "Who normally shuts the place up?"]
  says: ["Whoever's last out, as a rule."]
