- after: ['', 'The referee Martin Okafor was struck from behind in the car park of Denby Rugby Club on Saturday, March 8th, between 7 and 7:15 pm. He did not see who did it. The coach, Gareth Pryce, and the bar manager, Lena Kovac, had both quarrelled with him lately. Ask anything, in your own words. You have 5 checks: say "check that" after a claim that you doubt. Show an item by naming it, best once
      the suspect has given an account that it breaks. Say "hint" if you are stuck, and end with "I charge you" or "I let you go". With a charge you can say how, why and on what evidence. To question another suspect, say "bring in Lena Kovac". If two stories differ, tell one suspect what the other said. Gareth Pryce sits down. "Took your time. Get on with it."', 'Sorry to keep you, Mr Pryce.']
  question: How do you know Martin Okafor?
  replies: |
    good prose He has refereed us for years. We are not friends.
    weak stance I've known him a while. We aren't especially close.
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose He said it was going in his report.
    wrong prose I told him it was a fair tackle.
    wrong prose They say he has concussion and eight stitches.
    weak prose He teaches maths and referees at weekends.
    wrong story I argued with Martin about the red card.
    wrong stance As well as I've needed to. I wouldn't claim to know his mind.
    weak stance Our paths crossed in the ordinary course of things. There's no story in it.
    wrong stance You pick things up, being about. I didn't have to go digging.
- after: ['How do you know Martin Okafor?', He has refereed us for years. We are not friends.]
  question: I hear you two quarrelled.
  replies: |
    good story Yes, I argued with Martin about the red card.
    wrong prose He has refereed us for years. We are not friends.
    wrong stance Nothing beyond what I've told you. I try not to listen when other people have words.
    wrong nothing You said that, not me.
    wrong prose I told him it was a fair tackle.
    wrong prose He said it was going in his report.
    wrong prose I have a wife and two sons. The elder plays scrum half.
    wrong prose He teaches maths and referees at weekends.
    good story I argued with Martin about the red card.
    good stance We had words now and then, as people do. I didn't keep a tally.
    wrong stance Nobody gets through life without a cross word. I wasn't keeping their score.
- after: [I hear you two quarrelled., 'Yes, I argued with Martin about the red card.']
  question: Where were you on Saturday between 7 and 7:15 pm?
  replies: |
    good story I was in the changing room.
    wrong nothing I couldn't tell you exactly where.
    wrong prose He teaches maths and referees at weekends.
    wrong prose I told him it was a fair tackle.
    wrong prose He said it was going in his report.
    wrong prose The number eight was torn and two were missing.
    wrong prose Rhys Pryce is our scrum half. He was sent off on Saturday.
    good story I sorted the team shirts in the changing room.
    wrong story I argued with Martin about the red card in the changing room.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
    wrong stance In the middle of something perfectly ordinary. News like that blots out everything round it.
- after: ['Where were you on Saturday between 7 and 7:15 pm?', I was in the changing room.]
  question: Was anyone with you in there?
  replies: |
    good story No, I was on my own.
    weak nothing No, not really.
    wrong prose The number eight was torn and two were missing.
    wrong prose Fifty-one.
    wrong prose I have a wife and two sons. The elder plays scrum half.
    wrong prose I had three pints of bitter.
    wrong prose I am a plasterer, and I coach the first team.
    wrong story I sorted the team shirts.
    wrong story I argued with Martin about the red card.
    wrong stance I can't put anyone with them beyond what I've told you.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance I've done nothing for anybody to find out.
- after: ['Was anyone with you in there?', 'No, I was on my own.']
  question: What were you doing in the changing room?
  replies: |
    good story I was sorting the team shirts.
    wrong nothing There's nothing more to it.
    wrong prose The number eight was torn and two were missing.
    wrong prose I am a plasterer, and I coach the first team.
    wrong prose I told him it was a fair tackle.
    wrong prose I had three pints of bitter.
    wrong prose He said it was going in his report.
    good story I sorted the team shirts.
    wrong story I argued with Martin about the red card.
    wrong stance Each in their own way, and mostly keeping their thoughts to themselves. I wasn't going round studying faces.
    wrong stance I go for one off to the side, given the choice. I've never liked being in the middle of a room.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
- after: ['What were you doing in the changing room?', I was sorting the team shirts.]
  question: Tell me what you know about the attack on Martin.
  replies: |
    good story I'm told that someone hit Martin in the car park on Saturday evening. That's all I know.
    good prose They say he has concussion and eight stitches.
    weak stance The bare bones, like everybody else. Ask me something particular and I'll do what I can.
    good stance Only what your lot told me.
    wrong nothing There's nothing more to it.
    wrong prose He said it was going in his report.
    wrong prose I told him it was a fair tackle.
    wrong prose Martin Okafor teaches maths and referees at weekends.
    wrong prose Martin Okafor has refereed us for years. We are not friends.
    wrong story I argued with Martin about the red card.
    wrong stance That's the main part of it. Tell me which bit interests you and I'll try to do better.
    wrong stance This and that. I could give you the drift sooner than the words, and most of it was everyday stuff.
- after: [Tell me what you know about the attack on Martin., I'm told that someone hit Martin in the car park on Saturday evening. That's all I know.]
  question: Who do you think did it?
  replies: |
    good stance I've been asking myself that, and I can't make it fit anyone. I won't hand you a name on a guess.
    good stance How should I know?
    good nothing I couldn't tell you who.
    wrong prose He said it was going in his report.
    wrong prose I told him it was a fair tackle.
    wrong prose They say he has concussion and eight stitches.
    wrong prose The number eight was torn and two were missing.
    wrong prose He teaches maths and referees at weekends.
    wrong story I sorted the team shirts.
    wrong story I argued with Martin about the red card.
    wrong stance It changes with whoever's out of the room. Just now I expect it's me.
    wrong stance Helped with what? I've done nothing that needed an accomplice.
- after: ['Who do you think did it?', 'I''ve been asking myself that, and I can''t make it fit anyone. I won''t hand you a name on a guess.']
  question: Take me through your evening, from the final whistle on.
  replies: |
    good story I had a drink with Rhys at the club bar. I had three pints of bitter. Then I sorted the team shirts in the changing room. After that I walked home, and then I stayed in for the rest of the night.
    wrong made_up An ordinary walk, at an easy pace.
    wrong prose I had three pints of bitter. The number eight was torn and two were missing.
    wrong nothing There's nothing more to it.
    wrong made_up I went wherever my feet took me.
    wrong prose I had three pints of bitter.
    wrong made_up I couldn't retrace it exactly.
    wrong made_up I like to keep moving.
    wrong story I had a drink with Rhys.
    wrong story I walked.
    wrong stance Honestly? Good points and trying ones, and which you got from them depended on the day.
    wrong stance I started at the bottom, like most people, fetching and carrying and learning as I went. One thing led to the next.
    wrong stance A bit of reading, a bit of fresh air. Mostly I catch up on whatever I've let slide.
- after: ['Take me through your evening, from the final whistle on.', 'I had a drink with Rhys at the club bar. I had three pints of bitter. Then I sorted the team shirts in the changing room. After that I walked home, and then I stayed in for the rest of the night.']
  question: Did you go out to the car park at any point?
  replies: |
    weak story No, I was on my way home.
    good nothing No, not that I remember.
    wrong prose There is one lamp, by the gate.
    wrong made_up I went wherever my feet took me.
    wrong made_up I like to keep moving.
    wrong made_up I saw nothing unusual.
    wrong made_up I couldn't retrace it exactly.
    wrong story I walked.
    wrong story I had a drink with Rhys.
    wrong stance I went the way I generally do. It wasn't an expedition.
    wrong stance Now and then. I'm as happy with a quiet evening.
    wrong stance If I did, it wasn't by design. I don't drop off as easily as all that.
- after: ['Did you go out to the car park at any point?', 'No, I was on my way home.']
  question: What do you think he was hit with?
  replies: |
    good stance I've been asking myself the same thing. I'd only be guessing, and you know more about it than I do.
    wrong nothing Nothing worth telling.
    wrong prose He is our scrum half. He was sent off on Saturday.
    wrong prose They say he has concussion and eight stitches.
    wrong prose He is nineteen.
    wrong prose I told him it was a fair tackle.
    wrong prose He said it was going in his report.
    wrong story I had a drink with Rhys.
    wrong stance I keep hoping it was mischance and nobody's doing. But you wouldn't be asking if you thought so.
    wrong stance I always took him as I found him. There was good and bad there, as with most of us.
    wrong stance Well, he never spelt it out. Some good and some bad, I should imagine.
- after: ['What do you think he was hit with?', 'I''ve been asking myself the same thing. I''d only be guessing, and you know more about it than I do.']
  question: Did you see Lena that evening?
  replies: |
    good story No, I did not.
    weak stance No. I mind my own business.
    good nothing No, not that I remember.
    wrong prose She runs the bar. We get on well enough.
    wrong prose I had three pints of bitter.
    wrong prose The number eight was torn and two were missing.
    wrong prose Fifty-one.
    wrong prose There is one lamp, by the gate.
    wrong story I had a drink with Rhys.
    wrong story I walked.
    wrong stance I couldn't swear to what she saw. I wasn't watching her eyes.
    wrong stance As often as our lives threw us together. I never counted.
    wrong stance I'm not a great mixer. What I saw of her came about in the ordinary run of things.
- after: ['Did you see Lena that evening?', 'No, I did not.']
  question: Who's Rhys?
  replies: |
    good prose He is our scrum half. He was sent off on Saturday. He is nineteen.
    good prose He is our scrum half. He was sent off on Saturday.
    wrong story I had a drink with him at the club bar. I had three pints of bitter.
    wrong nothing I've told you what there is.
    wrong prose He is nineteen.
    wrong prose I had three pints of bitter.
    wrong prose Two pitches and a clubhouse, on the edge of town.
    wrong prose They say he has concussion and eight stitches.
    wrong story I had a drink with Rhys.
    wrong stance I've no name for him beyond any I've given you. We were never on those terms.
    wrong stance I always took him as I found him. There was good and bad there, as with most of us.
    wrong stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
- after: ['Who''s Rhys?', He is our scrum half. He was sent off on Saturday. He is nineteen.]
  question: What time did you leave the club?
  replies: |
    good story I left at 7:30 pm.
    weak stance When I was ready to, and I didn't check the clock. I'd not swear to the minute.
    weak nothing I couldn't give you an exact time.
    wrong prose Two pitches and a clubhouse, on the edge of town.
    wrong prose The number eight was torn and two were missing.
    wrong prose He is our scrum half. He was sent off on Saturday.
    wrong prose We lost by seventeen to fifteen.
    wrong prose I told him it was a fair tackle.
    wrong story I had a drink with Rhys on Saturday, from 5:30 pm until 7 pm.
    wrong story I sorted the team shirts on Saturday, at 7 pm.
    weak stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
    wrong stance When I got hungry, more or less. I don't time my meals.
- after: ['What time did you leave the club?', 'I left at 7:30 pm.', That red card must have made you pretty angry.]
  question: What did it cost you?
  replies: |
    wrong stance About what you'd expect for such a thing. It was no bargain.
    wrong nothing I couldn't give you an exact figure.
    wrong prose I told him it was a fair tackle.
    weak prose He said it was going in his report.
    wrong prose Fifty-one.
    good prose We lost by seventeen to fifteen.
    wrong prose The number eight was torn and two were missing.
    wrong story I argued with Martin about the red card.
    wrong stance Out of what I had, the way I pay for anything. Nobody complained.
    wrong stance More than I thought it should be, but about what anyone would have asked.
- after: ['The gate camera has you there at 7:03.', 'Fine. So I left something out. I told you I was in the changing room, and that wasn''t true. I was in the car park at about 7 pm, but I only looked for my phone. I thought I had dropped it by my truck.']
  question: Did you find the phone?
  replies: |
    good story No.
    wrong stance It's generally somewhere about me. I don't pay it much attention.
    wrong nothing No, not that I remember.
    wrong prose There is one lamp, by the gate.
    wrong prose The number eight was torn and two were missing.
    wrong prose We lost by seventeen to fifteen.
    wrong prose Fifty-one.
    wrong prose I have a wife and two sons. The elder plays scrum half.
    wrong story I looked for my phone.
    wrong stance Nothing I'd call a conversation worth your time. You're free to check, if it's on record.
    wrong stance No. I don't let it distract me when I've something else to attend to.
- after: ['Did you find the phone?', No.]
  question: Did you see Martin while you were out there?
  replies: |
    good story No, I was alone.
    weak stance No, I didn't see that.
    good nothing No, not that I remember.
    wrong prose He has refereed us for years. We are not friends.
    wrong prose They say he has concussion and eight stitches.
    wrong prose I told him it was a fair tackle.
    wrong prose He said it was going in his report.
    wrong prose He teaches maths and referees at weekends.
    wrong story I argued with Martin about the red card.
    wrong story I looked for my phone.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
    weak stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance I wasn't keeping track of where he might be.
- after: ['Did you see Martin while you were out there?', 'No, I was alone.']
  question: Why lie about it if you were only looking for a phone?
  replies: |
    good stance Because you'd have jumped to conclusions, just as you're doing now.
    wrong story Yes, I looked for my phone.
    wrong nothing That's all there is.
    wrong prose Martin Okafor has refereed us for years. We are not friends.
    wrong prose I told him it was a fair tackle.
    wrong prose Fifty-one.
    wrong prose He said it was going in his report.
    wrong prose The number eight was torn and two were missing.
    wrong story I looked for my phone.
    wrong story I argued with Martin about the red card.
- after: ['Why lie about it if you were only looking for a phone?', 'Because you''d have jumped to conclusions, just as you''re doing now.']
  question: What do you keep in your truck?
  replies: |
    good stance A mixture. Things that are needed now and then, and things nobody's had the heart to throw out.
    good nothing Nothing much.
    wrong prose I told him it was a fair tackle.
    wrong prose He said it was going in his report.
    wrong prose There is one lamp, by the gate.
    wrong prose Martin Okafor has refereed us for years. We are not friends.
    wrong prose They say he has concussion and eight stitches.
    wrong story I looked for my phone.
    wrong story I argued with Martin about the red card.
    weak stance The everyday things. A little money, and some scraps I ought to have thrown away.
    good stance The usual odds and ends I always have about me. Nothing I'd mind you seeing.
- after: ['What do you keep in your truck?', 'A mixture. Things that are needed now and then, and things nobody''s had the heart to throw out.']
  question: Does anyone else use your truck?
  replies: |
    weak stance I don't stand guard over it day and night. But I can't give you a name.
    good stance No, only me, as far as I know.
    wrong prose Martin Okafor has refereed us for years. We are not friends.
    wrong prose I told him it was a fair tackle.
    wrong prose They say he has concussion and eight stitches.
    wrong prose Martin Okafor teaches maths and referees at weekends.
    wrong prose I have a wife and two sons. The elder plays scrum half.
    wrong story I looked for my phone.
    wrong story I argued with Martin about the red card.
    weak stance I don't make a habit of lending my things. They never come back as they went.
    wrong stance Not from me. I don't hand it round, though I can't swear nobody's looked over my shoulder.
- after: ['Does anyone else use your truck?', I don't stand guard over it day and night. But I can't give you a name.]
  question: How badly was Martin hurt, do you know?
  replies: |
    good prose They say he has concussion and eight stitches.
    weak nothing I couldn't say for certain.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose I told him it was a fair tackle.
    wrong prose He said it was going in his report.
    wrong prose He has refereed us for years. We are not friends.
    wrong prose He teaches maths and referees at weekends.
    wrong story I argued with Martin about the red card.
    wrong stance Through my own clumsiness, I expect. It's nothing to fuss over.
    wrong stance I wasn't pleased, and I'd have liked to be asked. But it was his decision.
    wrong stance As well as I've needed to. I wouldn't claim to know his mind.
- after: [Bring in Lena Kovac, 'Lena Kovac sits down. "Hello. Sorry, is this the right chair? I''ll help however I can."', 'Ms Kovac,']
  question: where were you on Saturday between 7 and 7:15 pm?
  replies: |
    good story I was in the cellar.
    wrong nothing I couldn't tell you exactly where.
    wrong prose It was packed, and everyone was grumbling about the result.
    wrong prose We shut early once the ambulance had gone.
    wrong prose We lost by seventeen to fifteen.
    wrong prose Rhys Pryce is our scrum half. He was sent off on Saturday.
    wrong prose There is one lamp, by the gate.
    good story I changed a beer barrel in the cellar.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
    wrong stance In the middle of something perfectly ordinary. News like that blots out everything round it.
- after: ['where were you on Saturday between 7 and 7:15 pm?', I was in the cellar.]
  question: What were you doing down there, and
  replies: |
    good story I was changing a beer barrel.
    wrong nothing There isn't any more to it, honestly.
    weak prose The bitter had run out and the coupling was stuck.
    wrong prose It was packed, and everyone was grumbling about the result.
    wrong prose I have managed the club bar for three years.
    wrong prose Two pitches and a clubhouse, on the edge of town.
    wrong prose We shut early once the ambulance had gone.
    good story I changed a beer barrel.
    wrong stance Nothing that I've missed. If something of mine has turned up, show me.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance I haven't been caught at anything. I've been asked in to answer questions.
- after: ['where were you on Saturday between 7 and 7:15 pm?', I was in the cellar., 'What were you doing down there, and']
  question: was anyone with you?
  replies: |
    good story No, I was on my own.
    weak nothing No, not really.
    wrong prose The bitter had run out and the coupling was stuck.
    wrong prose It was packed, and everyone was grumbling about the result.
    wrong prose I have managed the club bar for three years.
    wrong prose I am thirty-four.
    wrong prose I get by.
    wrong story I changed a beer barrel.
    wrong stance I can't put anyone with them beyond what I've told you.
    wrong stance I've done nothing for anybody to find out.
    wrong stance Somebody may have. I wasn't looking out for witnesses.
- after: ['What were you doing down there, and was anyone with you?', 'I was changing a beer barrel. No, I was on my own.']
  question: What did you and Martin fall out about?
  replies: |
    good prose We had words last month about his bar tab.
    wrong stance Whatever I felt about him, I kept it to myself.
    weak nothing Nothing, really.
    wrong prose The bitter had run out and the coupling was stuck.
    wrong prose They say he has concussion and eight stitches.
    wrong prose He teaches maths and referees at weekends.
    wrong prose It was packed, and everyone was grumbling about the result.
    wrong story I changed a beer barrel.
    wrong stance When we've differed, it's been over who's in the right. It generally is, whatever starts it.
    wrong stance Nothing that's changed my life. I've not been showered with presents by anyone.
    wrong stance My stomach turned over. You don't expect it so close to home.
- after: ['What did you and Martin fall out about?', We had words last month about his bar tab.]
  question: What have you heard about what happened to him?
  replies: |
    good stance Only what the officers told me.
    wrong nothing Nothing, really.
    good prose They say he has concussion and eight stitches.
    wrong prose We had words last month about his bar tab.
    wrong prose He teaches maths and referees at weekends.
    wrong prose The bitter had run out and the coupling was stuck.
    wrong prose I have managed the club bar for three years.
    wrong story I changed a beer barrel.
    wrong stance I keep hoping it was mischance and nobody's doing. But you wouldn't be asking if you thought so.
    weak stance All sorts, and no two the same. I wouldn't repeat any of it as fact.
    weak stance The bare bones, like everybody else. Ask me something particular and I'll do what I can.
- after: ['What have you heard about what happened to him?', Only what the officers told me.]
  question: Did you see Gareth that evening?
  replies: |
    good story No, honestly.
    wrong stance No, I didn't see that. Sorry.
    good nothing No, I don't think so.
    wrong prose He is the coach. He shouts a lot.
    wrong prose It was packed, and everyone was grumbling about the result.
    wrong prose We shut early once the ambulance had gone.
    wrong prose Rhys Pryce is our scrum half. He was sent off on Saturday.
    wrong prose Rhys Pryce is nineteen.
    wrong story I served drinks.
    wrong story I cleaned up.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
    wrong stance As often as our lives threw us together. I never counted.
    wrong stance I'm not a great mixer. What I saw of him came about in the ordinary run of things.
- after: ['You didn''t see him?', 'That may well be. It''s about something else, and I''ve said nothing against it.']
  question: How do you think Martin was attacked?
  replies: |
    good stance I've gone round and round it, and I can't make sense of it.
    good story Someone hit him in the car park.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose They say he has concussion and eight stitches.
    wrong prose He teaches maths and referees at weekends.
    wrong prose We had words last month about his bar tab.
    wrong prose It was packed, and everyone was grumbling about the result.
    wrong prose The bitter had run out and the coupling was stuck.
    weak stance By waiting until nobody was looking, I suppose. It needn't have taken long.
    wrong stance I've had no such idea. It's you that's come up with it.
    wrong stance Carelessness, I'd like to think, or plain bad luck. I'd hate it to be anything worse.
- after: ['How do you think Martin was attacked?', 'I''ve gone round and round it, and I can''t make sense of it.']
  question: What sort of man is Martin?
  replies: |
    weak prose He teaches maths and referees at weekends.
    weak prose He teaches maths and referees at weekends. They say he has concussion and eight stitches.
    weak stance I've got nothing against him.
    wrong nothing I only know what I've been told.
    wrong prose They say he has concussion and eight stitches.
    wrong prose We had words last month about his bar tab.
    wrong prose The bitter had run out and the coupling was stuck.
    wrong prose Gareth Pryce is the coach. He shouts a lot.
    wrong story I served drinks.
    wrong story I cleaned up.
    good stance Not easy to sum up. Good days and bad days, and a mind of his own.
    good stance Well, he had his own way of doing things, and didn't readily change it. Good and bad mixed, like most of us.
    wrong stance Fairly ordinary. I work, I worry, and I've my faults like anyone else.
- after: ['What sort of man is Martin?', He teaches maths and referees at weekends.]
  question: Who would want to hurt him?
  replies: |
    good stance Everybody rubs someone up the wrong way. But badly enough for this? I wouldn't like to say it of anyone.
    good stance I don't know. I wouldn't want to get anyone into trouble.
    weak nothing I couldn't tell you who.
    wrong prose They say he has concussion and eight stitches.
    wrong prose He teaches maths and referees at weekends.
    wrong prose He is the coach. He shouts a lot.
    wrong prose Rhys Pryce is our scrum half. He was sent off on Saturday.
    wrong prose We had words last month about his bar tab.
    weak stance Every place puts somebody's nose out of joint. But it's a long way from grumbling to this.
    wrong stance I'd hate to think anyone disliked me that much. I'd sooner believe it's a mistake.
- after: ['Who would want to hurt him?', 'Everybody rubs someone up the wrong way. But badly enough for this? I wouldn''t like to say it of anyone.']
  question: How much did he owe on the tab?
  replies: |
    good nothing I couldn't say for certain.
    wrong prose We had words last month about his bar tab.
    wrong prose It was packed, and everyone was grumbling about the result.
    wrong prose I get by.
    wrong prose They say he has concussion and eight stitches.
    wrong prose He teaches maths and referees at weekends.
    wrong story I cleaned up.
    wrong story I served drinks.
    wrong stance Most people owe something somewhere. I don't care to put a figure on my affairs.
    wrong stance Anyone who falls behind does it the same way, a little at a time.
    wrong stance I've never had more from anybody than a thing was worth.
- after: ['How much did he owe on the tab?', I couldn't say for certain.]
  question: Walk me through your Saturday evening.
  replies: |
    good story I was at the club bar until 6:50 pm, serving drinks, and then I changed a beer barrel in the cellar. I spent the evening cleaning at the club bar, until 11 pm, and then I went home to bed.
    wrong prose It was packed, and everyone was grumbling about the result. The bitter had run out and the coupling was stuck.
    wrong nothing There isn't any more to it, honestly.
    wrong prose It was packed, and everyone was grumbling about the result.
    wrong prose Martin Okafor teaches maths and referees at weekends.
    wrong prose We shut early once the ambulance had gone.
    wrong prose I get by.
    wrong prose The bitter had run out and the coupling was stuck.
    wrong story I served drinks.
    wrong story I cleaned up.
    wrong stance The obvious way, the one I'd always take. I wasn't out for the scenery.
    wrong stance Just their own way of carrying on, as everybody has. Nothing you'd put on a poster.
    wrong stance I get up, see to whatever needs doing, eat when I can and go to bed tired. One day's much like the next.
- after: [Walk me through your Saturday evening., 'I was at the club bar until 6:50 pm, serving drinks, and then I changed a beer barrel in the cellar. I spent the evening cleaning at the club bar, until 11 pm, and then I went home to bed.']
  question: Who found Martin?
  replies: |
    weak stance Whoever was first to go that way, poor soul. It's not a thing I'd wish on anybody.
    wrong stance I keep thinking about it, and I don't know.
    good nothing I couldn't tell you who.
    wrong prose They say he has concussion and eight stitches.
    wrong prose We had words last month about his bar tab.
    wrong prose He teaches maths and referees at weekends.
    wrong prose The bitter had run out and the coupling was stuck.
    wrong prose I have managed the club bar for three years.
    wrong stance Anyone who kept their eyes open, I should think. Those things are never as private as people suppose.
    wrong stance I can't be sure how far it went. People generally know more than they let on.
- after: [Have a look at the stock report., I can't do this any more. I'm so sorry. I took a case of whisky. I meant to sell it for the rent. Now you have it all. I won't hide anything else from you., So you were in the car park right around the attack.]
  question: What did you see?
  replies: |
    good inference I saw Gareth hit Martin with a steel torch, at about 7 pm.
    weak stance Nothing that stuck in my mind.
    weak nothing Nothing much. Nothing important.
    wrong prose I took a case of whisky.
    wrong prose I meant to sell it for the rent.
    wrong prose There is one lamp, by the gate.
    wrong prose It was packed, and everyone was grumbling about the result.
    wrong prose I wanted to pay my rent.
    wrong story I stole a case of whisky.
    good story Gareth hit Martin with a steel torch.
    wrong stance One of those where you can see the ending coming from the start. The title went the same way as the plot.
    wrong stance I was to hand and I seemed willing. I doubt it was any more flattering than that.
    wrong stance Nothing I haven't told you. It took me a moment to take the place in, as it does.
- after: ['What did you see?', 'I saw Gareth hit Martin with a steel torch, at about 7 pm. New evidence. Lena''s statement: Lena saw Gareth hit Martin with a torch.']
  question: Why didn't you tell anyone?
  replies: |
    good stance I thought speaking up would only make trouble. And the longer you leave it, the harder it gets.
    weak stance I don't know. It didn't come into my head.
    wrong nothing That's all, really.
    wrong prose It was packed, and everyone was grumbling about the result.
    wrong prose He is the coach. He shouts a lot.
    wrong prose They say he has concussion and eight stitches.
    wrong prose We shut early once the ambulance had gone.
    wrong prose I wanted to pay my rent.
    wrong story Gareth hit Martin.
    wrong stance Perhaps they hoped it would blow over. People do.
    good stance I wasn't sure how they would take it, and there never seemed a good moment.
- after: ['Why didn''t you tell anyone?', 'I thought speaking up would only make trouble. And the longer you leave it, the harder it gets.']
  question: Where were you standing?
  replies: |
    good story I was in the car park.
    weak stance I couldn't mark the spot for you. One shifts about without thinking.
    weak nothing I couldn't tell you exactly where.
    wrong prose I am thirty-four.
    wrong prose It was packed, and everyone was grumbling about the result.
    wrong prose We shut early once the ambulance had gone.
    wrong prose I have managed the club bar for three years.
    wrong prose They say he has concussion and eight stitches.
    wrong story Gareth hit Martin in the car park.
    wrong stance I couldn't draw you a plan with them on it. I'd be making half of it up.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
- after: ['Why didn''t you tell anyone?', 'I thought speaking up would only make trouble. And the longer you leave it, the harder it gets.', 'Where were you standing?']
  question: Did he see you?
  replies: |
    good stance I couldn't swear to what he saw. I wasn't watching his eyes.
    good nothing I don't think so, but I don't really know.
    wrong prose He is the coach. He shouts a lot.
    wrong prose We shut early once the ambulance had gone.
    wrong prose We had words last month about his bar tab.
    wrong prose They say he has concussion and eight stitches.
    wrong prose I am thirty-four.
    wrong story Gareth hit Martin.
    wrong stance I've told you as much as I could make out. I wouldn't like to embroider it.
    wrong stance It's possible, I suppose. You never know how far a sound carries.
- after: ['Where were you standing? Did he see you?', I was in the car park. I couldn't swear to what he saw. I wasn't watching his eyes.]
  question: What did he do with the torch afterwards?
  replies: |
    good nothing I don't know, sorry. Could you ask him?
    wrong prose It is a long black one, and heavy.
    wrong prose There is one lamp, by the gate.
    wrong prose He is the coach. He shouts a lot.
    wrong prose It was packed, and everyone was grumbling about the result.
    wrong prose They say he has concussion and eight stitches.
    wrong story Gareth hit Martin with a steel torch.
    wrong story I stole a case of whisky.
    wrong stance Anything I use, I put back when I've finished with it.
    wrong stance Nothing that made me look twice. I tend to look at people's faces, not their hands.
    wrong stance You make it sound as if I go off like a firework. Things niggle, and I get over them.
- after: ['What did he do with the torch afterwards?', 'I don''t know, sorry. Could you ask him?']
  question: Did they say anything to each other?
  replies: |
    good story No, not that I know of.
    weak nothing I don't really know. You'd have to ask him.
    wrong prose He is the coach. He shouts a lot.
    wrong prose It was packed, and everyone was grumbling about the result.
    wrong prose We had words last month about his bar tab.
    wrong prose They say he has concussion and eight stitches.
    wrong prose We shut early once the ambulance had gone.
    wrong story I stole a case of whisky.
    wrong story Gareth hit Martin.
    weak stance Nothing more that I could give you in his own words.
    wrong stance Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.
    wrong stance Their paths may well have crossed. They'd tell you how well better than I could.
- after: ['Did they say anything to each other?', 'No, not that I know of.']
  question: Are you certain it was Gareth?
  replies: |
    good stance I'm as sure as I can be.
    wrong nothing No, not really.
    wrong prose He is the coach. He shouts a lot.
    wrong prose Rhys Pryce is our scrum half. He was sent off on Saturday.
    wrong prose Rhys Pryce is nineteen.
    wrong prose They say he has concussion and eight stitches.
    wrong prose Two pitches and a clubhouse, on the edge of town.
    weak story Gareth hit Martin.
    wrong story I stole a case of whisky.
    wrong stance I should hope not. I can't help what goes on in his head.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
    wrong stance As near as I can make it. I wouldn't quarrel over a few minutes.
- after: ['Are you certain it was Gareth?', I'm as sure as I can be.]
  question: Where's the whisky now?
  replies: |
    good inference I've admitted what I did. I'm not saying any more than that.
    weak stance Wherever it was last put, I suppose, unless somebody's moved it. I haven't got it on me.
    wrong stance I've no idea.
    weak nothing I couldn't tell you exactly where.
    wrong prose I took a case of whisky.
    wrong prose I meant to sell it for the rent.
    wrong prose About two hundred pounds.
    wrong prose I wanted to pay my rent.
    wrong prose It was packed, and everyone was grumbling about the result.
    wrong story I stole a case of whisky from the car park.
    wrong stance If there's another, I haven't got it to show you.
    wrong stance I've no weapon to show you. You're asking the wrong person.
- after: ['Where''s the whisky now?', I've admitted what I did. I'm not saying any more than that.]
  question: Did Martin know you were stealing?
  replies: |
    good stance I don't know what he knows. It didn't come from me.
    wrong stance I don't knowingly touch what I shouldn't. I don't ask for the history of everything, either.
- after: [bring Gareth back in, Gareth Pryce is brought back in.]
  question: Gareth, do you own a torch?
  replies: |
    good stance No, I don't.
    wrong prose He has refereed us for years. We are not friends.
    wrong prose I had three pints of bitter.
    wrong prose Rhys Pryce is our scrum half. He was sent off on Saturday.
    wrong prose I told him it was a fair tackle.
    wrong prose He teaches maths and referees at weekends.
    wrong story I looked for my phone.
    wrong story I argued with Martin about the red card.
    wrong stance Whatever's in my name will be on the register. I've made no secret of how I get about.
    wrong stance It costs me money either way. The paperwork's there if you need it.
    wrong stance I have my solitary moments. I don't mind my own company.
- after: ['Gareth, do you own a torch?', 'No, I don''t.']
  question: Has anybody borrowed it lately?
  replies: |
    good stance Not that I know of.
    wrong prose He said it was going in his report.
    wrong prose I told him it was a fair tackle.
    wrong prose I had three pints of bitter.
    wrong prose Martin Okafor has refereed us for years. We are not friends.
    wrong prose The number eight was torn and two were missing.
    wrong story I had a drink with Rhys.
    wrong story I looked for my phone.
    wrong stance I may have, in the ordinary way. I'd have had no reason to make a note of it.
    weak stance I don't stand guard over it day and night. But I can't give you a name.
    wrong stance People have their ups and downs. I saw nothing in them that I'd have called a turning point.
- after: ['Has anybody borrowed it lately?', Not that I know of., Last chance.]
  question: Did you hit Martin?
  replies: |
    good story No, I didn't.
    weak nothing No, not that I remember.
    wrong prose I told him it was a fair tackle.
    wrong prose He said it was going in his report.
    wrong prose They say he has concussion and eight stitches.
    wrong prose He has refereed us for years. We are not friends.
    wrong prose He teaches maths and referees at weekends.
    wrong story I walked.
    wrong story I argued with Martin about the red card.
    wrong stance Some days more than others. There were things I liked in him, and things that tried me.
    wrong stance I'm not much of a one for chasing people. I leave that to your lot.
    wrong stance It hardly seems to matter now. I don't feel like a winner today.
- after: [Lena was in that car park. She saw you hit Martin with a steel torch., 'So what? Damn it. All right. I hit him. He was going to get my boy banned for a year, and he laughed about it. Now you have it all. I won''t hide anything else from you.', 'Your boy?']
  question: Did you hit Rhys?
  confessed: true
  replies: |
    good story No, I hit Martin.
    wrong nothing No, not that I remember.
    wrong prose It was because Rhys has a professional trial next month.
    wrong prose He is our scrum half. He was sent off on Saturday.
    wrong prose I had three pints of bitter.
    wrong prose I hit him.
    wrong prose It was just the one blow.
    wrong story I hit Martin.
    wrong story I had a drink with Rhys.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
    wrong stance Some days more than others. There were things I liked in him, and things that tried me.
    wrong stance I'm not much of a one for chasing people. I leave that to your lot.
- after: ['You mean Rhys?', 'No, I hit Martin.']
  question: Where's the torch now?
  confessed: true
  replies: |
    good stance Where I left it, unless somebody's moved it since. I'll take your people there, if you want.
    weak stance I honestly don't know what became of it.
    wrong nothing I couldn't tell you exactly where.
    wrong prose It is a long black one, and heavy.
    wrong prose It was just the one blow.
    wrong prose He was bending over his boot.
    wrong prose I hit him.
    wrong prose There is one lamp, by the gate.
    wrong story I washed a steel torch in the changing room.
    wrong story I hit Martin in the car park.
    good stance Put away where I thought it wouldn't be noticed. I'll show your people.
    good stance Wherever I put it down afterwards. I'll help your people look, but I don't want to see it.
- after: ['Where''s the torch now?', 'Where I left it, unless somebody''s moved it since. I''ll take your people there, if you want.']
  question: Did you plan it or did you just snap?
  confessed: true
  replies: |
    good stance It didn't feel like either. One step led to the next, and I could have stopped at any of them.
    good stance It had been at the back of my mind for a while, but I didn't know I'd really do it until I did.
    weak nothing I couldn't honestly say which.
    wrong prose It was just the one blow.
    wrong prose He was bending over his boot.
    wrong prose I hit him.
    weak prose He was going to get my boy banned for a year, and he laughed about it.
    wrong prose I have a wife and two sons. The elder plays scrum half.
    wrong story I hit Martin.
    wrong story I washed a steel torch.
    wrong stance Whoever thought of it first, I could have said no. I'll answer for that.
    wrong stance One word led to another, the way it does. I wouldn't make much of who spoke first.
- after: ['Did you plan it or did you just snap?', 'It didn''t feel like either. One step led to the next, and I could have stopped at any of them.']
  question: How many times did you hit him?
  confessed: true
  replies: |
    good story Once, at about 7 pm on Saturday.
    weak stance I wasn't counting. Once would have been too many.
    wrong nothing I didn't count. Not many.
    good prose It was just the one blow.
    wrong prose I hit him.
    wrong prose He was bending over his boot.
    wrong prose He was going to get my boy banned for a year, and he laughed about it.
    wrong prose I wanted to stop him reporting my son.
    wrong story I hit Martin.
    wrong story I argued with Martin about the red card.
    wrong stance Harder than I knew. I've been feeling it in my arm ever since.
    wrong stance I wasn't keeping count. No more than seemed called for.
- after: ['How many times did you hit him?', 'Once, at about 7 pm on Saturday.']
  question: Is Rhys your son?
  confessed: true
  replies: |
    wrong nothing How should I know? Ask him.
    wrong prose It was because Rhys has a professional trial next month.
    wrong prose He is our scrum half. He was sent off on Saturday.
    wrong prose I had three pints of bitter.
    wrong prose He is nineteen.
    good prose I have a wife and two sons. The elder plays scrum half.
    wrong story I had a drink with Rhys.
    wrong story I hit Martin.
    wrong stance Don't go looking at him for what I did.
    wrong stance Their paths may well have crossed. They'd tell you how well better than I could.
    wrong stance You know what I did. I've done nothing to him beyond that.
- after: ['Is Rhys your son?', 'How should I know? Ask him.']
  question: Why was Martin going to get him banned?
  confessed: true
  replies: |
    wrong story To stop him reporting my son.
    weak nothing I couldn't say for certain.
    wrong prose He was going to get my boy banned for a year, and he laughed about it.
    wrong prose He was bending over his boot.
    weak prose He said it was going in his report.
    wrong prose It was just the one blow.
    wrong prose He has refereed us for years. We are not friends.
    wrong story I hit Martin to stop him reporting my son.
    wrong story I argued with Martin about the red card.
    wrong stance I took it he had a use for it. People don't want things for nothing.
    weak stance I suppose he had his own reasons. I'd only be guessing at them.
    wrong stance If I want a word with someone, I'd sooner have it face to face. You can tell how they're taking it.
- after: ['Why was Martin going to get him banned?', To stop him reporting my son.]
  question: What did you do right after you hit him?
  confessed: true
  replies: |
    good story At about 7:15 pm I washed a steel torch in the changing room, and then I walked home.
    wrong nothing I've told you what there is.
    wrong prose I hit him.
    wrong prose He was bending over his boot.
    wrong prose It was just the one blow.
    wrong prose He was going to get my boy banned for a year, and he laughed about it.
    wrong prose I wanted to stop him reporting my son.
    wrong story I hit Martin.
    weak story I washed a steel torch.
    good stance Stood there a moment, with my heart going. Then I pulled myself together and tried to act as usual.
    wrong stance Nothing that excuses anything. I can see that now.
    wrong stance It'd sound like nothing if I repeated it. It was everything it landed on top of.
- after: ['What did you do right after you hit him?', 'At about 7:15 pm I washed a steel torch in the changing room, and then I walked home.']
  question: So the lost phone was made up?
  confessed: true
  replies: |
    good stance That was just something I said. There was no truth in it.
    wrong nothing Couldn't say.
    wrong made_up I couldn't retrace it exactly.
    wrong made_up I saw nothing unusual.
    wrong prose We lost by seventeen to fifteen.
    wrong made_up I like to keep moving.
    wrong made_up I went wherever my feet took me.
    wrong story I walked.
    wrong story I washed a steel torch.
    wrong stance No. I'm in no position to call anyone a liar.
    wrong stance I'm hardly the one to call anybody a liar. Set it beside what I've told you.
    weak stance Some of it was. I kept as near the truth as I dared, and lied about the part that mattered.
- after: ['So the lost phone was made up?', That was just something I said. There was no truth in it., You told me you don't own a torch.]
  question: Whose was it?
  confessed: true
  replies: |
    wrong story Nobody. I was by myself.
    weak stance I wouldn't like to swear to who owns it, strictly speaking. I've never seen it written down.
    wrong nothing Nobody that I noticed.
    wrong prose It was just the one blow.
    wrong prose He said it was going in his report.
    wrong prose He was bending over his boot.
    wrong prose I told him it was a fair tackle.
    wrong prose It is a long black one, and heavy.
    wrong story I hit Martin.
    wrong story I washed a steel torch.
    wrong stance It hardly matters who thought of it. I did it, and I'll own it.
    wrong stance My part in it was my own decision. I can't hand that to anybody.
- after: ['You told me you don''t own a torch. Whose was it?', 'If I said that, I was wrong. Happy? I washed a steel torch. Nobody. I was by myself.']
  question: Why did you wash it?
  confessed: true
  replies: |
    good stance I wanted every trace of it gone. As much for my own sake as to fool you.
    weak nothing I thought it was the safest way. Shows what I know.
    wrong prose It is a long black one, and heavy.
    wrong prose He was bending over his boot.
    wrong prose It was just the one blow.
    wrong prose I wanted to stop him reporting my son.
    wrong prose It was because Rhys has a professional trial next month.
    wrong story I washed a steel torch.
    wrong story I hit Martin to stop him reporting my son.
    wrong stance I'd talked myself into thinking there was no other way. There was, of course.
    wrong stance It was within reach, and I'd persuaded myself I had a right to.
- after: ['Why did you wash it?', I wanted every trace of it gone. As much for my own sake as to fool you.]
  question: Did you call for help or just leave him lying there?
  confessed: true
  replies: |
    wrong nothing I couldn't honestly say which.
    wrong prose It was just the one blow.
    wrong prose He was bending over his boot.
    wrong prose I wanted to stop him reporting my son.
    wrong prose He was going to get my boy banned for a year, and he laughed about it.
    wrong prose It was because Rhys has a professional trial next month.
    wrong story I washed a steel torch.
    wrong story I hit Martin.
    wrong stance If they did, it didn't reach me. All I could hear was my own heart.
    weak stance I did nothing that was any use to them. I have to live with that.
    wrong stance I'm not putting any of it on them. What I did, I answer for.
- after: ['Did you call for help or just leave him lying there?', I couldn't honestly say which.]
  question: Does Rhys know what you did?
  confessed: true
  replies: |
    good stance Leave him out of it. What I did is on me.
    wrong nothing Couldn't say.
    wrong prose I had three pints of bitter.
    wrong prose Yes, it was because Rhys has a professional trial next month.
    wrong prose He is our scrum half. He was sent off on Saturday.
    wrong prose He is nineteen.
    wrong prose I wanted to stop him reporting my son.
    wrong story I had a drink with Rhys.
    good stance Not from me. I never sat down and told him.
    wrong stance Enough to answer for it. I won't hide behind that.
    wrong stance I didn't see where it would all end. I wasn't looking very hard.
- after: ['Does Rhys know what you did?', Leave him out of it. What I did is on me.]
  question: Did Lena have anything to do with it?
  confessed: true
  replies: |
    good stance Leave her out of it. What I did is on me.
    wrong nothing Ask her, not me.
    good story No, I was alone.
    wrong prose She runs the bar. We get on well enough.
    wrong prose It was because Rhys has a professional trial next month.
    wrong prose I wanted to stop him reporting my son.
    wrong prose Martin Okafor has refereed us for years. We are not friends.
    wrong prose It was just the one blow.
    wrong story Lena stole a case of whisky.
    wrong story I washed a steel torch.
    weak stance Other people's reasons don't come into it. I'm the one who did it.
    wrong stance I had a choice. It didn't feel like one, but I had.
    wrong stance I don't carry more than I need. It's mostly just what anyone has about them.
- after: ['Right?', Yes. That's what I said.]
  question: Are you sorry?
  confessed: true
  replies: |
    good stance Yes. I'd give a good deal to have that day over again.
    good stance Of course I wish I hadn't. Look where it got me.
    good nothing No, not really.
    wrong prose I wanted to stop him reporting my son.
    wrong prose It was because Rhys has a professional trial next month.
    wrong prose I hit him.
    wrong prose I had three pints of bitter.
    wrong prose I have a wife and two sons. The elder plays scrum half.
    wrong story I walked.
    wrong stance Both, if I'm honest. But the shame was there before you were.
- after: ['Are you sorry?', Yes. I'd give a good deal to have that day over again.]
  question: Anything you'd like me to pass on to Martin?
  confessed: true
  replies: |
    wrong stance You've had your correction. That's it.
    weak nothing That's all there is.
    wrong prose It was just the one blow.
    wrong prose I hit him.
    wrong prose He was bending over his boot.
    wrong prose I told him it was a fair tackle.
    wrong prose He has refereed us for years. We are not friends.
    wrong story I hit Martin.
    wrong story I argued with Martin about the red card.
