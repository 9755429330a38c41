- after: ['', 'Old Augustus Pell died on Monday, March 13th. On Thursday his niece Miriam handed his solicitor a new will that leaves her Larch House. It is a forgery, made in the study there on Tuesday, March 14th, between 8 and 10 pm. Miriam says she found it in a Bible. Ask anything, in your own words. You have 5 checks: say "check that" after a claim that you doubt. Show an item by naming it, best
      once the suspect has given an account that it breaks. Say "hint" if you are stuck, and end with "I charge you" or "I let you go". With a charge you can say how, why and on what evidence. Miriam Pell sits down. "Good day. I shall be as exact as I can."', 'Good day, Miss Pell. I''m sorry about your uncle.']
  question: Were you close to him?
  replies: |
    good stance On the whole we rubbed along, with warmer spells and cooler ones.
    wrong stance To whom are you referring?
    weak nothing No, not particularly.
    good prose Augustus Pell was my father's elder brother. I nursed him for nine years.
    wrong prose Augustus Pell was a tea importer. He died in his sleep on Monday.
    wrong prose We exchange Christmas cards.
    wrong prose Augustus Pell was ninety-one.
    wrong prose His hands shook badly after his stroke.
    wrong stance I wasn't keeping track of where he might be.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
- after: ['Were you close to him?', 'On the whole we rubbed along, with warmer spells and cooler ones.']
  question: What caused the cooler ones?
  replies: |
    wrong nothing It seemed the sensible course at the time.
    wrong prose His hands shook badly after his stroke.
    wrong prose Augustus Pell was ninety-one.
    wrong prose Augustus Pell was my father's elder brother. I nursed him for nine years.
    wrong prose I chose oak with plain handles.
    wrong prose Augustus Pell was a tea importer. He died in his sleep on Monday.
    wrong stance You're looking for a design where there isn't one.
    wrong stance What anybody would want it for. There's nothing sinister in having a use for a thing.
    wrong stance You're asking me for the reason before you've shown I did anything wrong.
- after: ['Were you close to him?', 'On the whole we rubbed along, with warmer spells and cooler ones.']
  question: How often did you see him?
  replies: |
    wrong stance Whom do you mean?
    weak nothing I couldn't put a number on it.
    good prose Augustus Pell was my father's elder brother. I nursed him for nine years.
    wrong prose We exchange Christmas cards.
    wrong prose His hands shook badly after his stroke.
    wrong prose I settled on Abide With Me.
    wrong prose He read it twice and asked whether he might keep it.
    weak stance It's varied. As often as things have thrown us together.
    wrong stance I wasn't keeping count. No more than seemed called for.
    wrong stance Well enough for what I've told you. I wouldn't swear to the fine detail.
- after: ['Were you close to him?', 'On the whole we rubbed along, with warmer spells and cooler ones.']
  question: were you with him when he died
  replies: |
    wrong story Yes, I chose the hymns.
    wrong stance Whom do you mean?
    wrong nothing No, not as a rule.
    weak prose Augustus Pell was a tea importer. He died in his sleep on Monday.
    wrong prose I settled on Abide With Me.
    wrong prose Augustus Pell was my father's elder brother. I nursed him for nine years.
    wrong prose Uncle disliked anything cheerful.
    wrong prose We exchange Christmas cards.
    wrong story I chose the hymns.
    wrong stance There was nothing wrong with him that I could see, the last I saw of him.
    wrong stance People do love to make a story. What I feel about him is my own business.
    wrong stance One picks things up here and there. I wouldn't pin it on any one conversation.
- after: ['Were you close to him?', 'On the whole we rubbed along, with warmer spells and cooler ones.']
  question: Tell me how you came to find this will.
  replies: |
    wrong prose It is a single page, dated last June. It leaves the house to me.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose The earlier will left everything to a donkey sanctuary.
    wrong prose The family Bible has all our births written in the front.
    wrong prose Augustus Pell was my father's elder brother. I nursed him for nine years.
    wrong story I gave the new will to Gerald Lomax.
    good stance By chance, while I was seeing to something else. I wasn't searching for it.
    wrong stance I haven't gone hunting for anything I shouldn't.
    wrong stance You credit me with shadier connections than I'd own to.
- after: [Tell me how you came to find this will., 'It is a single page, dated last June. It leaves the house to me.']
  question: Is it handwritten or typed?
  replies: |
    wrong nothing I couldn't honestly say which.
    wrong prose He read it twice and asked whether he might keep it.
    weak prose It is a single page, dated last June. It leaves the house to me.
    wrong prose The family Bible has all our births written in the front.
    wrong prose The earlier will left everything to a donkey sanctuary.
    wrong prose Larch House was valued at nine hundred thousand pounds.
    wrong story I gave the new will to Gerald Lomax.
    wrong stance It isn't meant to be. But people do jot these things down, don't they?
    wrong stance It's the gist that stayed with me, more than how it was passed. It was nothing ceremonious.
- after: [Tell me how you came to find this will., 'It is a single page, dated last June. It leaves the house to me.']
  question: Did he ever tell you he had made it?
  replies: |
    good nothing Not to my knowledge.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose It is a single page, dated last June. It leaves the house to me.
    wrong prose Augustus Pell was my father's elder brother. I nursed him for nine years.
    wrong prose Gerald Lomax has been the family solicitor for thirty years.
    wrong prose We exchange Christmas cards.
    wrong story I gave the new will to Gerald Lomax.
    wrong stance Nobody's put me up to anything.
    wrong stance One picks things up here and there. I wouldn't pin it on any one conversation.
    weak stance Not in any depth. I only ever got what he chose to tell.
- after: [Tell me how you came to find this will., 'It is a single page, dated last June. It leaves the house to me.']
  question: whats the house worth
  replies: |
    good prose It was valued at nine hundred thousand pounds.
    wrong nothing I don't remember the figure.
    wrong prose It is a single page, dated last June. It leaves the house to me.
    wrong prose Dora Finch kept house for my uncle.
    wrong prose Dora Finch lives in the lodge, opposite the gate.
    wrong prose He read it twice and asked whether he might keep it.
    wrong stance Whatever someone would give for it. I'm not the one to put a price on it.
    wrong stance Near enough that I don't think of it as a journey.
    wrong stance There are ups and downs, as in any house. All this hasn't helped.
- after: [Tell me how you came to find this will., 'It is a single page, dated last June. It leaves the house to me.']
  question: Does it leave anything to anyone else?
  replies: |
    good prose It is a single page, dated last June. It leaves the house to me.
    good nothing Not to my knowledge.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose The earlier will left everything to a donkey sanctuary.
    wrong prose I owe nothing to anyone.
    wrong prose Uncle disliked anything cheerful.
    wrong story I gave the new will to Gerald Lomax.
    wrong stance I don't stand guard over it day and night. But I can't give you a name.
    wrong stance I don't make a habit of lending my things. They never come back as they went.
    wrong stance No. I don't have people to do my dirty work, and I've none to be done.
- after: [Tell me how you came to find this will., 'It is a single page, dated last June. It leaves the house to me.']
  question: Where were you on Tuesday evening between 8 and 10?
  replies: |
    good story I was at home.
    wrong nothing I couldn't tell you exactly where.
    wrong prose It is a single page, dated last June. It leaves the house to me.
    wrong prose The funeral is next Wednesday, at St Luke's.
    wrong prose I settled on Abide With Me.
    wrong prose I am fifty-eight.
    wrong prose He read it twice and asked whether he might keep it.
    good story I chose the hymns at home.
    wrong story I gave the new will to Gerald Lomax in the solicitor's office.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
    wrong stance In the middle of something perfectly ordinary. News like that blots out everything round it.
- after: ['Where were you on Tuesday evening between 8 and 10?', I was at home.]
  question: What were you doing there?
  replies: |
    good story I was choosing the hymns.
    wrong prose I settled on Abide With Me.
    wrong nothing That is all that I can tell you.
    wrong prose I had two pupils and neither had practised.
    wrong prose I teach piano, to the four pupils I have left.
    wrong prose Uncle disliked anything cheerful.
    wrong prose The funeral is next Wednesday, at St Luke's.
    wrong story I cleaned up.
    good story I chose the hymns.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
    wrong stance I've made no great discoveries, if that's what you're hoping. I'm not one for rummaging.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
- after: ['Where were you on Tuesday evening between 8 and 10?', I was at home.]
  question: all evening?
  replies: |
    weak story Yes, I taught and chose the hymns.
    wrong prose I settled on Abide With Me.
    wrong nothing No, not as a rule.
    wrong prose Uncle disliked anything cheerful.
    wrong prose I had two pupils and neither had practised.
    wrong prose I owe nothing to anyone.
    wrong prose I teach piano, to the four pupils I have left.
    wrong story I chose the hymns.
    wrong story I taught.
    wrong stance So far as I know. I didn't keep patting my pocket to make sure.
    wrong stance Well enough, at the time. All this has rather spoiled it.
    wrong stance Nothing I can add. It all looks odd now, of course, but that's hindsight.
- after: ['Where were you on Tuesday evening between 8 and 10?', I was at home.]
  question: How far is your home from Larch House?
  replies: |
    good stance No great distance, to my mind. I've never measured it.
    good stance Not far. I couldn't put a number on it.
    wrong nothing I do not know, and I would rather not guess.
    wrong prose It was valued at nine hundred thousand pounds.
    wrong prose Dora Finch kept house for my uncle.
    wrong prose Dora Finch lives in the lodge, opposite the gate.
    wrong prose I settled on Abide With Me.
    wrong prose Uncle disliked anything cheerful.
    wrong story I chose the hymns.
    wrong story I cleaned up.
    good stance Near enough that I don't think of it as a journey.
    wrong stance There are ups and downs, as in any house. All this hasn't helped.
- after: ['Where were you on Tuesday evening between 8 and 10?', I was at home.]
  question: I asked how you found it, not what it says.
  replies: |
    wrong stance It's no secret. People talk.
    weak nothing In the ordinary way. There was nothing to it.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose I settled on Abide With Me.
    wrong prose I had two pupils and neither had practised.
    wrong prose Uncle disliked anything cheerful.
    wrong prose I am fifty-eight.
    wrong story I taught.
    wrong story I chose the hymns.
    wrong stance I haven't gone hunting for anything I shouldn't.
    wrong stance I've not been carting anything anywhere that I shouldn't.
    wrong stance I keep a fair track of the time, out of habit. Allow me a few minutes either way.
- after: ['Where were you on Tuesday evening between 8 and 10?', I was at home., 'I asked how you found it, not what it says.']
  question: Where was it?
  replies: |
    wrong story I was at home.
    weak nothing I couldn't tell you exactly where.
    wrong prose I settled on Abide With Me.
    wrong prose I had two pupils and neither had practised.
    wrong prose Uncle disliked anything cheerful.
    wrong prose The funeral is next Wednesday, at St Luke's.
    wrong prose I chose oak with plain handles.
    wrong story I chose the hymns at home.
    wrong story I cleaned up at home.
    wrong stance I've not been spiriting things away, if that's the idea.
    wrong stance Your own people can show you that exactly. I'd only muddle it.
    wrong stance It goes wherever there's room for it. I couldn't show you the exact spot.
- after: ['I asked how you found it, not what it says. Where was it?', It's no secret. People talk. I was at home.]
  question: What are people saying?
  replies: |
    good stance All sorts, and no two the same. I wouldn't repeat any of it as fact.
    weak nothing I do not know.
    wrong prose I settled on Abide With Me.
    wrong prose Uncle disliked anything cheerful.
    wrong prose I am fifty-eight.
    wrong prose I owe nothing to anyone.
    wrong prose I had two pupils and neither had practised.
    wrong story I chose the hymns.
    wrong story I taught.
    good stance Everybody's got a theory and no two agree. It grows a bit each time it's told.
    wrong stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
- after: ['I asked how you found it, not what it says. Where was it?', It's no secret. People talk. I was at home., You told the solicitor it was in a Bible.]
  question: Where was the Bible kept?
  replies: |
    wrong nothing I do not know.
    wrong prose It has all our births written in the front.
    wrong prose I settled on Abide With Me.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose Uncle disliked anything cheerful.
    wrong prose Dora Finch kept house for my uncle.
    wrong story I chose the hymns at home.
    weak stance In its usual place, when people remember to put it back. There's nothing clever about it.
    weak stance Among their own things, somewhere close to hand. It wasn't my place to go poking about.
    wrong stance Your own people can show you that exactly. I'd only muddle it.
- after: ['I asked how you found it, not what it says. Where was it?', It's no secret. People talk. I was at home.]
  question: how can you find a will in his house if you were at home
  replies: |
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose It is a single page, dated last June. It leaves the house to me.
    wrong prose The earlier will left everything to a donkey sanctuary.
    wrong prose It was valued at nine hundred thousand pounds.
    wrong prose Dora Finch kept house for my uncle.
    wrong story I gave the new will to Gerald Lomax.
    wrong story I chose the hymns.
    wrong stance I haven't gone hunting for anything I shouldn't.
    wrong stance I've not been carting anything anywhere that I shouldn't.
    wrong stance The same way I generally do. I know it well enough to do it half asleep.
- after: ['I asked how you found it, not what it says. Where was it?', It's no secret. People talk. I was at home.]
  question: When did you find it?
  replies: |
    good stance Only a little while before I spoke of it. I didn't sit on it.
    weak nothing I did not note the time.
    wrong prose I settled on Abide With Me.
    wrong prose Uncle disliked anything cheerful.
    wrong prose The funeral is next Wednesday, at St Luke's.
    wrong prose I am fifty-eight.
    wrong prose Larch House was valued at nine hundred thousand pounds.
    wrong story I chose the hymns on Tuesday, from 7:30 pm until 10:30 pm.
    wrong stance Not so long ago. It came by degrees, and then one day I was sure.
    wrong stance A while ago, along with other things. It wasn't a special trip.
- after: ['When did you find it?', Only a little while before I spoke of it. I didn't sit on it.]
  question: Was it Wednesday or Thursday?
  replies: |
    wrong story I cleaned up from 10:30 pm on Tuesday until 9 am on Thursday.
    weak nothing I couldn't honestly say which.
    wrong prose The funeral is next Wednesday, at St Luke's.
    wrong made_up Nothing had been spilt.
    wrong made_up It looks a bit better now.
    wrong made_up I did the parts that show.
    wrong made_up The ordinary cleaning, nothing thorough.
    wrong story I cleaned up.
    wrong story I chose the hymns.
    wrong stance I believe so. I've been over it often enough since.
    wrong stance Nothing that seemed like a warning at the time. It's easy to see signs afterwards.
    wrong stance It was all right. It's been rather put out of my head since.
- after: ['When did you find it?', Only a little while before I spoke of it. I didn't sit on it.]
  question: Who was the first person you told?
  replies: |
    weak story I gave the new will to Gerald Lomax.
    wrong nothing Nobody that I noticed.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose Augustus Pell was my father's elder brother. I nursed him for nine years.
    wrong prose I settled on Abide With Me.
    wrong prose I owe nothing to anyone.
    wrong prose The family Bible has all our births written in the front.
    wrong story I chose the hymns.
    wrong stance Word of a thing like that gets round by itself. It's the news I remember, more than the telling.
    wrong stance It's the sort of thing one picks up. I wouldn't like to pin it on any one person.
    wrong stance I couldn't say who was last. Nobody knows it's the last time when it's happening.
- after: ['When did you find it?', Only a little while before I spoke of it. I didn't sit on it.]
  question: was anyone with you when you found it
  replies: |
    good story No, I was by myself.
    wrong nothing No, not particularly.
    wrong prose I settled on Abide With Me.
    wrong prose I owe nothing to anyone.
    wrong prose Uncle disliked anything cheerful.
    wrong prose I am fifty-eight.
    wrong prose Augustus Pell was my father's elder brother. I nursed him for nine years.
    wrong story I chose the hymns.
    wrong stance I've done nothing for anybody to find out.
    wrong stance I don't ask leave for every little thing. Nobody would get anything done.
    wrong stance I took things as I found them. I didn't go round making an inspection first.
- after: ['When did you find it?', Only a little while before I spoke of it. I didn't sit on it.]
  question: Was anyone at home with you on Tuesday evening?
  replies: |
    good story No, I was by myself.
    wrong stance So far as I know. I didn't keep patting my pocket to make sure.
    wrong nothing Not to my knowledge.
    wrong prose I settled on Abide With Me.
    wrong prose I had two pupils and neither had practised.
    wrong prose Uncle disliked anything cheerful.
    wrong prose I owe nothing to anyone.
    wrong prose I am fifty-eight.
    wrong story I taught.
    wrong story I cleaned up.
    wrong stance That side of things is their own affair. You'd get it straighter from the records than from me.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
- after: ['Was anyone at home with you on Tuesday evening?', 'No, I was by myself.']
  question: Did anybody telephone?
  replies: |
    wrong made_up I had my phone, but I wasn't paying it much attention.
    good nothing Not to my knowledge.
    wrong prose I settled on Abide With Me.
    wrong prose I had two pupils and neither had practised.
    wrong prose Uncle disliked anything cheerful.
    wrong prose I owe nothing to anyone.
    wrong prose Augustus Pell was my father's elder brother. I nursed him for nine years.
    wrong story I taught.
    wrong story I chose the hymns.
    wrong stance Nothing I'd call a conversation worth your time. You're free to check, if it's on record.
    wrong stance Nothing that stands out. A call's not much of an event.
    wrong stance It's the gist that stayed with me, more than how it was passed. It was nothing ceremonious.
- after: ['Was anyone at home with you on Tuesday evening?', 'No, I was by myself.']
  question: do you live alone
  replies: |
    weak stance My home life has nothing to do with this.
    wrong nothing No, not as a rule.
    wrong prose I settled on Abide With Me.
    wrong prose I had two pupils and neither had practised.
    wrong prose Dora Finch lives in the lodge, opposite the gate.
    wrong prose I am fifty-eight.
    wrong prose I owe nothing to anyone.
    wrong story I taught.
    wrong story I cleaned up.
    wrong stance I'm no saint, but I haven't got this on my conscience.
    wrong stance It's a manageable distance. I've never thought of it as a journey.
    wrong stance I haven't been shifting anything, alone or with help.
- after: ['Was anyone at home with you on Tuesday evening?', 'No, I was by myself.']
  question: How did you pass the time?
  replies: |
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose I settled on Abide With Me.
    wrong prose I had two pupils and neither had practised.
    wrong prose Uncle disliked anything cheerful.
    wrong prose I am fifty-eight.
    wrong prose I teach piano, to the four pupils I have left.
    wrong story I taught.
    good story I chose the hymns.
    wrong stance Unsettled, I suppose. It takes me a while to know what I feel.
    wrong stance I keep a fair track of the time, out of habit. Allow me a few minutes either way.
    wrong stance Anywhere I go, I go in by the door, like anybody else.
- after: ['Was anyone at home with you on Tuesday evening?', 'No, I was by myself.']
  question: Where do you live, exactly?
  replies: |
    good stance You have my address with my particulars. I'm not hard to find.
    good stance You have my address in your file.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I had two pupils and neither had practised.
    wrong prose I settled on Abide With Me.
    wrong prose Dora Finch lives in the lodge, opposite the gate.
    wrong prose I am fifty-eight.
    wrong prose I owe nothing to anyone.
    wrong story I taught at home.
    wrong story I chose the hymns at home.
    wrong stance In its usual place, when people remember to put it back. There's nothing clever about it.
    wrong stance A small, ordinary sort of place. I've been here long enough to call this home.
- after: ['Was anyone at home with you on Tuesday evening?', 'No, I was by myself.', 'Where do you live, exactly?']
  question: At Larch House?
  replies: |
    weak story No, I was at home.
    wrong nothing No, not as a rule.
    wrong prose It was valued at nine hundred thousand pounds.
    wrong prose Yes, Dora Finch kept house for my uncle.
    wrong prose Yes, Dora Finch lives in the lodge, opposite the gate.
    wrong prose The funeral is next Wednesday, at St Luke's.
    wrong prose Yes, the new will is a single page, dated last June. It leaves the house to me.
    wrong story I taught.
    wrong story I chose the hymns.
    wrong stance I don't take every worry home and lay it on the table.
    wrong stance You'll find what you find. I'd only ask you not to jump to conclusions.
    wrong stance That side of things is their own affair. You'd get it straighter from the records than from me.
- after: ['Where do you live, exactly? At Larch House?', 'You have my address with my particulars. I''m not hard to find. No, I was at home.']
  question: When were you last at Larch House?
  replies: |
    wrong story Not lately. It's been a while.
    weak stance I don't keep a record of my comings and goings. I'd sooner not give you a day and be caught out by it.
    weak nothing I cannot give you an exact time.
    wrong prose It was valued at nine hundred thousand pounds.
    wrong prose Dora Finch kept house for my uncle.
    wrong prose Dora Finch lives in the lodge, opposite the gate.
    wrong prose The new will is a single page, dated last June. It leaves the house to me.
    wrong prose I settled on Abide With Me.
    wrong story I taught on Tuesday, from 3:30 pm until 7:30 pm.
    wrong story I chose the hymns on Tuesday, from 7:30 pm until 10:30 pm.
    wrong stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
    wrong stance I can't fix our last words to a day. One conversation runs into another, looking back.
- after: ['Where do you live, exactly? At Larch House?', 'You have my address with my particulars. I''m not hard to find. No, I was at home.']
  question: Has it stood empty since Monday?
  replies: |
    wrong story Yes, I arranged the funeral, had a look round and taught from 9 am on Tuesday until 10 am on Thursday.
    weak nothing I cannot say for certain.
    wrong prose Larch House was valued at nine hundred thousand pounds.
    wrong prose I settled on Abide With Me.
    wrong prose I had two pupils and neither had practised.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose Augustus Pell was a tea importer. He died in his sleep on Monday.
    wrong story I cleaned up.
    wrong story I arranged the funeral.
    wrong stance I'd no reason to go checking any such thing.
    wrong stance I can't tell you what's become of it.
    wrong stance What I remember, you can have. I didn't know at the time I'd be examined on it.
- after: ['Where do you live, exactly? At Larch House?', 'You have my address with my particulars. I''m not hard to find. No, I was at home.']
  question: do you own your place or rent
  replies: |
    wrong nothing I couldn't honestly say which.
    wrong prose I settled on Abide With Me.
    wrong prose I had two pupils and neither had practised.
    wrong prose Uncle disliked anything cheerful.
    wrong prose Dora Finch lives in the lodge, opposite the gate.
    wrong prose Dora Finch kept house for my uncle.
    wrong story I taught.
    wrong story I chose the hymns.
    weak stance It costs me money either way. The paperwork's there if you need it.
    wrong stance I have my solitary moments. I don't mind my own company.
    wrong stance I haven't been shifting anything, alone or with help.
- after: ['Where do you live, exactly? At Larch House?', 'You have my address with my particulars. I''m not hard to find. No, I was at home.', So you were alone at home choosing hymns all evening.]
  question: Which hymns did you choose?
  replies: |
    good prose I settled on Abide With Me.
    wrong nothing Nothing of any consequence.
    wrong prose Uncle disliked anything cheerful.
    wrong prose I chose oak with plain handles.
    wrong prose The family Bible has all our births written in the front.
    wrong prose I had two pupils and neither had practised.
    wrong story I chose the hymns.
    wrong story I cleaned up.
    wrong stance If I need one, I use whichever's nearest and free. I don't have a favourite.
    wrong stance I didn't pick it for anything. It was a day like another until all this.
    wrong stance Wherever I go, I use the same way in as everybody else. I'm not one for creeping about.
- after: ['Which hymns did you choose?', I settled on Abide With Me.]
  question: Was that a favourite of his?
  replies: |
    wrong story Yes, I chose the hymns.
    good prose Uncle disliked anything cheerful.
    weak nothing I cannot say for certain.
    wrong prose I settled on Abide With Me.
    wrong prose I had two pupils and neither had practised.
    wrong prose Augustus Pell was my father's elder brother. I nursed him for nine years.
    wrong prose His hands shook badly after his stroke.
    wrong story I chose the hymns.
    wrong story I taught.
    wrong stance It suits me as well as anywhere. I haven't had my name put on it.
    wrong stance I've had no hand in any scheme, whoever thought of it.
    wrong stance I wouldn't like to swear to their pace. It's not a thing I took note of.
- after: ['Which hymns did you choose?', I settled on Abide With Me.]
  question: a whole evening to pick one hymn?
  replies: |
    weak story It may seem unlikely, but it is so. I wanted to get ready for the funeral.
    good stance It may sound odd when you put it like that. It didn't feel odd at the time.
    good stance It is a long time, I agree. I was in no hurry.
    wrong prose Uncle disliked anything cheerful.
    wrong nothing There is nothing more to it.
    wrong prose I settled on Abide With Me.
    wrong prose I teach piano, to the four pupils I have left.
    wrong prose The family Bible has all our births written in the front.
    wrong prose The earlier will left everything to a donkey sanctuary.
    wrong story I chose the hymns.
    wrong stance Things don't always get done at a respectable hour. I didn't know there was a rule.
    good stance I wasn't hurrying. Time runs away with you when nobody's holding a watch on you.
    wrong stance A journey always looks quicker on paper. I didn't know I'd have to account for my pace.
- after: ['Which hymns did you choose?', I settled on Abide With Me.]
  question: Are you arranging the funeral by yourself?
  replies: |
    weak story Yes, I was by myself.
    wrong nothing No, not particularly.
    wrong prose I chose oak with plain handles.
    wrong prose It is next Wednesday, at St Luke's.
    wrong prose I settled on Abide With Me.
    wrong prose I am fifty-eight.
    wrong prose Uncle disliked anything cheerful.
    weak story I arranged the funeral.
    wrong stance If I'm wanted. I shouldn't like to make things harder for anybody.
    wrong stance I meant it just as I said it. You're welcome to your own word, but don't put it down as mine.
    wrong stance I haven't been shifting anything, alone or with help.
- after: [Check that alibi., 'Your officers check claim 2, "I was at home on my own on March 14th from 7:30 pm to 10:30 pm", and something turns up. The alarm log: Miriam''s own code turned off the study alarm at 8 pm on Tuesday. You have 4 checks left.']
  question: Why does the study have its own alarm?
  replies: |
    weak nothing I do not know.
    wrong prose I had two pupils and neither had practised.
    wrong prose Uncle disliked anything cheerful.
    wrong prose I teach piano, to the four pupils I have left.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose Augustus Pell was a tea importer. He died in his sleep on Monday.
    wrong story I chose the hymns to get ready for the funeral.
    wrong stance If they took against me, I'm not the best judge of why. You can't suit everybody.
    wrong stance Things end up in odd places. I wouldn't build much on it.
    wrong stance You're asking me for the reason before you've shown I did anything wrong.
- after: [Check that alibi., 'Your officers check claim 2, "I was at home on my own on March 14th from 7:30 pm to 10:30 pm", and something turns up. The alarm log: Miriam''s own code turned off the study alarm at 8 pm on Tuesday. You have 4 checks left.']
  question: who gave you a code for it
  replies: |
    wrong story I can speak only of what I saw.
    wrong stance Anything I have, I came by in the ordinary way. I don't keep a list of who from.
    wrong nothing I do not know.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose Uncle disliked anything cheerful.
    wrong prose I owe nothing to anyone.
    wrong prose I settled on Abide With Me.
    wrong prose I had two pupils and neither had practised.
    wrong story I taught.
    wrong story I chose the hymns.
    wrong stance I've passed nothing to anyone that I'd no right to. There's no buyer for me to name.
    wrong stance The people who had the say at the time. A few questions, a look up and down, and that was that.
- after: [Check that alibi., 'Your officers check claim 2, "I was at home on my own on March 14th from 7:30 pm to 10:30 pm", and something turns up. The alarm log: Miriam''s own code turned off the study alarm at 8 pm on Tuesday. You have 4 checks left.', Your code was used at eight on Tuesday.]
  question: Who used it?
  replies: |
    good nothing I do not know.
    wrong prose Uncle disliked anything cheerful.
    wrong prose I had two pupils and neither had practised.
    wrong prose Augustus Pell was a tea importer. He died in his sleep on Monday.
    wrong prose Gerald Lomax has been the family solicitor for thirty years.
    wrong prose I settled on Abide With Me.
    wrong story I taught.
    wrong story I chose the hymns.
    weak stance Nobody should be using it without asking. I can't say I stand guard over it.
    wrong stance In any quarrel, each side says it was the other. I'd not like to be the judge.
    wrong stance I'm hopeless with names. I let that sort of thing wash over me.
- after: [Check that alibi., 'Your officers check claim 2, "I was at home on my own on March 14th from 7:30 pm to 10:30 pm", and something turns up. The alarm log: Miriam''s own code turned off the study alarm at 8 pm on Tuesday. You have 4 checks left.']
  question: Tell me about the Bible.
  replies: |
    good prose It has all our births written in the front.
    wrong nothing I know only what I have been told.
    wrong prose Uncle disliked anything cheerful.
    wrong prose I settled on Abide With Me.
    wrong prose Augustus Pell was my father's elder brother. I nursed him for nine years.
    wrong prose He read it twice and asked whether he might keep it.
    wrong story I chose the hymns.
    wrong stance It began over one thing and dragged in others, the way they do. Voices went up, and nobody came out of it well.
    wrong stance Family's family. There's fondness and there's exasperation, and I'd sooner they were left out of this.
    wrong stance That's the main part of it. Tell me which bit interests you and I'll try to do better.
- after: [Tell me about the Bible., It has all our births written in the front.]
  question: Whereabouts in it was the will?
  replies: |
    wrong prose The earlier will left everything to a donkey sanctuary.
    wrong story Not then. That was on Thursday, at 9 am.
    weak nothing I couldn't tell you exactly where.
    wrong prose It is a single page, dated last June. It leaves the house to me.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose It has all our births written in the front.
    wrong prose Uncle disliked anything cheerful.
    wrong story I gave the new will to Gerald Lomax in the solicitor's office.
    wrong story I chose the hymns at home.
    wrong stance I'm no good at directions. Anyone round there would point you to it.
    weak stance Not far in, and off to one side. It's easier to point to than to describe.
    wrong stance I couldn't mark the spot for you. One shifts about without thinking.
- after: [Tell me about the Bible., It has all our births written in the front.]
  question: What made you open it that day?
  replies: |
    wrong story I chose the hymns at home to get ready for the funeral.
    wrong nothing It seemed the sensible course at the time.
    wrong prose It has all our births written in the front.
    wrong prose It is a single page, dated last June. It leaves the house to me.
    wrong prose I chose oak with plain handles.
    wrong prose The funeral is next Wednesday, at St Luke's.
    wrong prose Augustus Pell was my father's elder brother. I nursed him for nine years.
    weak story I chose the hymns to get ready for the funeral.
    wrong stance When I buy a thing it's for the ordinary use of it. There's no mystery.
    wrong stance You say that as though I'd stolen something. I don't accept it.
    wrong stance If I get rid of a thing, it's because I've no use for it. There's no more in it than that.
- after: [Tell me about the Bible., It has all our births written in the front.]
  question: did he read it much
  replies: |
    wrong prose Yes, he read it twice and asked whether he might keep it.
    good story No, not that I know of.
    good nothing Not to my knowledge.
    wrong prose It has all our births written in the front.
    wrong prose Uncle disliked anything cheerful.
    wrong prose It is a single page, dated last June. It leaves the house to me.
    wrong prose Augustus Pell was my father's elder brother. I nursed him for nine years.
    wrong story I chose the hymns.
    wrong stance Not line by line. I'm a skimmer, I'm afraid.
    wrong stance I wasn't sat down and taken through it, if that's what you mean.
    wrong stance As often as our lives threw us together. I never counted.
- after: [Tell me about the Bible., It has all our births written in the front.]
  question: Why would he put a will there instead of giving it to his solicitor?
  replies: |
    wrong nothing It seemed the sensible course at the time.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose The earlier will left everything to a donkey sanctuary.
    wrong prose It is a single page, dated last June. It leaves the house to me.
    wrong prose Gerald Lomax has been the family solicitor for thirty years.
    wrong prose It has all our births written in the front.
    wrong story I gave the new will to Gerald Lomax.
    wrong stance It seemed easier than not, at the time. I didn't look far enough ahead.
    weak stance I suppose he thought it was worth it. I didn't press him for reasons.
    weak stance I can't see into his head. If he did, I'd look at what he stood to gain or lose.
- after: [Tell me about the Bible., It has all our births written in the front.]
  question: Does anyone else know your code for the study alarm?
  replies: |
    good stance Not from me. I don't hand it round, though I can't swear nobody's looked over my shoulder.
    good stance No, only me, as far as I know.
    wrong prose It has all our births written in the front.
    wrong prose Augustus Pell was my father's elder brother. I nursed him for nine years.
    wrong prose The new will is a single page, dated last June. It leaves the house to me.
    wrong prose I teach piano, to the four pupils I have left.
    wrong prose Uncle disliked anything cheerful.
    wrong story I chose the hymns.
    wrong stance I couldn't give you my word that nobody else could get in. These things are never as tight as people think.
    wrong stance I've done nothing for anybody to find out.
- after: ['Does anyone else know your code for the study alarm?', 'Not from me. I don''t hand it round, though I can''t swear nobody''s looked over my shoulder.']
  question: Who could have looked over your shoulder?
  replies: |
    good nothing I do not know, and I would rather not guess.
    wrong prose His hands shook badly after his stroke.
    wrong prose I owe nothing to anyone.
    wrong prose The family Bible has all our births written in the front.
    wrong prose I chose oak with plain handles.
    wrong prose Uncle disliked anything cheerful.
    wrong story I chose the hymns.
    weak stance Anyone with proper business there, I'd have said. Who might manage it without is another matter.
    wrong stance That's for you to find out. All I can tell you is that it wasn't me.
    wrong stance I've passed nothing to anyone that I'd no right to. There's no buyer for me to name.
- after: ['Does anyone else know your code for the study alarm?', 'Not from me. I don''t hand it round, though I can''t swear nobody''s looked over my shoulder.']
  question: when did you last use it
  replies: |
    good stance Whenever I last had need of it. It's not a thing I'd make a note of.
    weak nothing I did not note the time.
    wrong prose The new will is a single page, dated last June. It leaves the house to me.
    wrong prose I am fifty-eight.
    wrong prose I had two pupils and neither had practised.
    wrong prose The family Bible has all our births written in the front.
    wrong prose Uncle disliked anything cheerful.
    wrong story I chose the hymns on Tuesday, from 7:30 pm until 10:30 pm.
    wrong stance That's hard to pin down. You stop seeing a thing when you've no reason to look for it.
    wrong stance If you mean something I shouldn't have, I don't accept there was a first time.
- after: ['Does anyone else know your code for the study alarm?', 'Not from me. I don''t hand it round, though I can''t swear nobody''s looked over my shoulder.']
  question: Who else comes to the house?
  replies: |
    wrong nothing I do not know, and I would rather not guess.
    good prose Dora Finch kept house for my uncle.
    wrong prose The new will is a single page, dated last June. It leaves the house to me.
    wrong prose It was valued at nine hundred thousand pounds.
    wrong prose I owe nothing to anyone.
    wrong prose The family Bible has all our births written in the front.
    wrong story I chose the hymns.
    wrong stance Anyone with proper business there, I'd have said. Who might manage it without is another matter.
    wrong stance I wasn't counting heads. I'd hate to give you a list and have it turn out wrong.
    wrong stance Ordinary people, getting on with their work. I'd not single any of them out for you.
- after: ['Does anyone else know your code for the study alarm?', 'Not from me. I don''t hand it round, though I can''t swear nobody''s looked over my shoulder.']
  question: Did you go into the study at all on Tuesday?
  replies: |
    good story No, I did not.
    good nothing No.
    wrong prose I had two pupils and neither had practised.
    wrong made_up I had nothing pressing to do.
    wrong made_up I just drifted from one thing to the next.
    wrong made_up Nothing in particular; I was at a loose end.
    wrong made_up I wasn't expecting anything.
    wrong story I taught.
    wrong story I had a look round.
    wrong stance Most of what's any use, I learned by doing it. That's the way with everything.
    wrong stance Not the way you would. I tend to take things as I find them.
    wrong stance I've not been haunting the place, if that's what you mean.
- after: ['Did you go into the study at all on Tuesday?', 'No, I did not.', Never mind the noise.]
  question: When were you last in that room?
  replies: |
    good story Not in the last few days. I couldn't give you a date.
    weak stance I don't keep a record of my comings and goings. I'd sooner not give you a day and be caught out by it.
    weak nothing I cannot give you an exact time.
    wrong made_up Nothing in particular; I was at a loose end.
    wrong made_up I had nothing pressing to do.
    wrong made_up I just drifted from one thing to the next.
    wrong made_up I wasn't expecting anything.
    wrong made_up It was better than being bored.
    wrong story I arranged the funeral on Tuesday, from 9 am until noon.
    wrong story I had a look round on Tuesday, at 3 pm.
    wrong stance I didn't look at the clock. One doesn't, at one's own front door.
    wrong stance I can't fix our last words to a day. One conversation runs into another, looking back.
- after: ['Did you go into the study at all on Tuesday?', 'No, I did not.']
  question: what did he keep in there
  replies: |
    wrong stance Whom do you mean?
    good nothing Nothing of note.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose Dora Finch kept house for my uncle.
    wrong prose Augustus Pell was a tea importer. He died in his sleep on Monday.
    wrong prose Augustus Pell was my father's elder brother. I nursed him for nine years.
    wrong prose I chose oak with plain handles.
    good stance A mixture. Things that are needed now and then, and things nobody's had the heart to throw out.
    weak stance Everyday things, as far as I ever noticed. Nothing that caught the eye.
    wrong stance I never checked what he had, and I won't call anyone a thief on a guess.
- after: ['Did you go into the study at all on Tuesday?', 'No, I did not.']
  question: So if the alarm was switched off that night, it wasn't by you?
  replies: |
    wrong nothing I would not put it in that way.
    wrong prose Uncle disliked anything cheerful.
    wrong prose I had two pupils and neither had practised.
    wrong prose Dora Finch kept house for my uncle.
    wrong prose I settled on Abide With Me.
    wrong prose I owe nothing to anyone.
    wrong story I chose the hymns.
    wrong stance There hasn't been a first time. I didn't do it.
    wrong stance I believe so. I've been over it often enough since.
    wrong stance I can't be everywhere at once. I've asked myself since whether I could have done more.
- after: ['Then how do you explain the alarm log?', I must correct myself. I shouldn't have said I was at home. I was in the study that evening. But I only looked for the address book to write to his old friends.]
  question: Which friends were you going to write to?
  replies: |
    wrong nothing Nothing of any consequence.
    wrong prose It was under the blotter.
    weak prose Half the people in it are dead.
    wrong prose Augustus Pell was my father's elder brother. I nursed him for nine years.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose I teach piano, to the four pupils I have left.
    wrong story I looked for the address book.
    wrong stance That I was asked some questions and I answered them. They can make of that what they like.
    wrong stance To keep my head above water. It's never anything grander than that.
    wrong stance I haven't been caught at anything. I've been asked in to answer questions.
- after: ['Then how do you explain the alarm log?', I must correct myself. I shouldn't have said I was at home. I was in the study that evening. But I only looked for the address book to write to his old friends.]
  question: Where did he usually keep it?
  replies: |
    wrong stance Whom do you mean?
    weak stance Among his own things, somewhere close to hand. It wasn't my place to go poking about.
    wrong stance From time to time.
    weak nothing I couldn't tell you exactly where.
    good prose It was under the blotter.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose Half the people in it are dead.
    wrong prose Dora Finch kept house for my uncle.
    wrong prose Augustus Pell was a tea importer. He died in his sleep on Monday.
    wrong story I looked for the address book in the study.
    weak stance In its usual place, when people remember to put it back. There's nothing clever about it.
    wrong stance Wherever anyone would, I suppose. I never asked him, it would've seemed nosy.
- after: ['Then how do you explain the alarm log?', I must correct myself. I shouldn't have said I was at home. I was in the study that evening. But I only looked for the address book to write to his old friends.]
  question: why did that have to be done at night
  replies: |
    wrong story I was looking for the address book to write to his old friends and asleep.
    weak nothing It seemed the sensible course at the time.
    wrong prose It was under the blotter.
    wrong prose Half the people in it are dead.
    wrong prose I had two pupils and neither had practised.
    wrong prose Augustus Pell was a tea importer. He died in his sleep on Monday.
    wrong prose The funeral is next Wednesday, at St Luke's.
    weak story I looked for the address book to write to his old friends.
    wrong stance You speak as though I'd done something drastic. I don't accept that.
    wrong stance I haven't said I took anything, much or little.
    wrong stance I move about a place like anybody, fetching one thing or another.
- after: ['Then how do you explain the alarm log?', I must correct myself. I shouldn't have said I was at home. I was in the study that evening. But I only looked for the address book to write to his old friends.]
  question: Did you see the Bible while you were in there?
  replies: |
    weak stance No, I observed nothing of the kind.
    good nothing No, not that I recall.
    wrong prose It has all our births written in the front.
    wrong prose It was under the blotter.
    wrong prose Half the people in it are dead.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose I had two pupils and neither had practised.
    wrong story I looked for the address book.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance Well enough, at the time. All this has rather spoiled it.
    wrong stance I haven't been trying to get away with anything.
- after: ['Then how do you explain the alarm log?', I must correct myself. I shouldn't have said I was at home. I was in the study that evening. But I only looked for the address book to write to his old friends., An address book.]
  question: Did you find it?
  replies: |
    good story No.
    wrong nothing No, not that I recall.
    good prose It was under the blotter.
    wrong prose Half the people in it are dead.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose It is a single page, dated last June. It leaves the house to me.
    wrong prose Augustus Pell was my father's elder brother. I nursed him for nine years.
    wrong story I looked for the address book.
    wrong stance Not line by line. I'm a skimmer, I'm afraid.
    wrong stance Well enough, at the time. All this has rather spoiled it.
    wrong stance Yes, it shook me. You don't expect that sort of thing so close to you.
- after: ['Did you find it?', No.]
  question: Where did you look?
  replies: |
    weak story In the study.
    wrong prose It was under the blotter.
    wrong nothing I couldn't tell you exactly where.
    wrong prose Half the people in it are dead.
    wrong prose I am fifty-eight.
    wrong prose I chose oak with plain handles.
    wrong prose The new will is a single page, dated last June. It leaves the house to me.
    weak story I looked for the address book in the study.
    wrong stance In among other things, where you'd hardly think to look.
    wrong stance I've not been spiriting things away, if that's the idea.
    wrong stance Anything I've got, I came by in the ordinary way. There's no story to it.
- after: ['Did you find it?', No.]
  question: so have you written to any of them?
  replies: |
    weak nothing No, not that I recall.
    wrong prose Half the people in it are dead.
    wrong prose The family Bible has all our births written in the front.
    wrong prose It was under the blotter.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose I owe nothing to anyone.
    wrong story I looked for the address book.
    wrong stance I can't spend what I haven't had.
    wrong stance You're assuming I did it. I didn't.
    wrong stance You're asking the wrong person. I never had it.
- after: ['Did you find it?', No.]
  question: Did you find anything else among his papers?
  replies: |
    good story No, I did not.
    good nothing No, not that I recall.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose It was under the blotter.
    wrong prose It is a single page, dated last June. It leaves the house to me.
    wrong prose Half the people in it are dead.
    wrong prose Gerald Lomax has been the family solicitor for thirty years.
    wrong story I looked for the address book.
    wrong story I gave the new will to Gerald Lomax.
    wrong stance Else? I haven't said I took anything.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance No. I don't have people to do my dirty work, and I've none to be done.
- after: ['Did you find it?', No.]
  question: How long were you in the study?
  replies: |
    good story Two hours, from 8 pm until 10 pm.
    wrong stance I wasn't timing myself. No longer than I'd reason to be, wherever I was.
    weak nothing I couldn't say exactly how long.
    wrong prose It was under the blotter.
    wrong prose I had two pupils and neither had practised.
    wrong prose Half the people in it are dead.
    wrong prose I teach piano, to the four pupils I have left.
    wrong prose I am fifty-eight.
    wrong story I looked for the address book.
    wrong stance I don't keep a record of my comings and goings. I'd sooner not give you a day and be caught out by it.
    weak stance I didn't time my comings and goings. It never feels long when you're occupied.
- after: ['How long were you in the study?', 'Two hours, from 8 pm until 10 pm.']
  question: Did anyone come in during that time?
  replies: |
    good story No, nobody.
    good stance Nobody else that I noticed. I wasn't keeping a register, mind.
    weak nothing Not to my knowledge.
    wrong prose It was under the blotter.
    wrong prose Half the people in it are dead.
    wrong prose The funeral is next Wednesday, at St Luke's.
    wrong prose Augustus Pell was a tea importer. He died in his sleep on Monday.
    wrong prose Augustus Pell was ninety-one.
    wrong story I looked for the address book.
    wrong stance I expect word has got round by now. It generally does.
    wrong stance I can't put anyone with them beyond what I've told you.
- after: ['How long were you in the study?', 'Two hours, from 8 pm until 10 pm.']
  question: did you sit at his desk
  replies: |
    good story No, I did not.
    good nothing No, not that I recall.
    wrong prose It was under the blotter.
    wrong prose Half the people in it are dead.
    wrong prose I teach piano, to the four pupils I have left.
    wrong prose Augustus Pell was a tea importer. He died in his sleep on Monday.
    wrong prose Gerald Lomax has been the family solicitor for thirty years.
    wrong story I looked for the address book.
    wrong stance It suits me as well as anywhere. I haven't had my name put on it.
    wrong stance It's easy to be quick and clever afterwards. It doesn't feel like that at the time.
    wrong stance As far as they trusted anyone, I'd like to think.
- after: ['How long were you in the study?', 'Two hours, from 8 pm until 10 pm.', The will was forged in that room in those two hours.]
  question: If not by you, by whom?
  replies: |
    wrong story Nobody. I was alone.
    wrong nothing Nobody that I noticed.
    wrong prose Half the people in it are dead.
    wrong prose It was under the blotter.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose The new will is a single page, dated last June. It leaves the house to me.
    wrong prose I owe nothing to anyone.
    wrong story I looked for the address book.
    wrong story I gave the new will to Gerald Lomax.
    good stance That's for you to find out. All I can tell you is that it wasn't me.
    wrong stance Anything I have, I came by in the ordinary way. I don't keep a list of who from.
    wrong stance Whatever I owe is between me and those I owe it to. I'd sooner they didn't get a visit from the police.
- after: ['How long were you in the study?', 'Two hours, from 8 pm until 10 pm.']
  question: Why lie to me about something so innocent?
  replies: |
    good stance I knew how it would appear. It was an error of judgement.
    wrong story Yes, I looked for the address book.
    wrong prose Half the people in it are dead.
    wrong nothing I have nothing to add to that.
    wrong prose It was under the blotter.
    wrong prose Gerald Lomax has been the family solicitor for thirty years.
    wrong prose I owe nothing to anyone.
    wrong prose I am fifty-eight.
    wrong story I looked for the address book.
- after: ['Why lie to me about something so innocent?', I knew how it would appear. It was an error of judgement.]
  question: But how did you know that Tuesday evening mattered?
  replies: |
    weak stance I picked it up somewhere. You hear things.
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose Half the people in it are dead.
    wrong prose It was under the blotter.
    wrong prose I had two pupils and neither had practised.
    wrong prose The funeral is next Wednesday, at St Luke's.
    wrong prose Augustus Pell was a tea importer. He died in his sleep on Monday.
    wrong story I taught.
    wrong story I walked.
    wrong stance I keep my ears open. You pick up a good deal without trying.
    weak stance You pick things up, being about. I didn't have to go digging.
    wrong stance You're crediting me with something I don't admit to.
- after: ['Why lie to me about something so innocent?', I knew how it would appear. It was an error of judgement.]
  question: so the hymns were made up?
  replies: |
    wrong nothing Not to my knowledge.
    wrong prose Half the people in it are dead.
    wrong prose It was under the blotter.
    wrong prose The earlier will left everything to a donkey sanctuary.
    wrong prose The family Bible has all our births written in the front.
    wrong prose He read it twice and asked whether he might keep it.
    wrong story I looked for the address book.
    wrong stance I'm calling nobody names. People can be very sure and still be wrong.
    wrong stance They may believe every word. That doesn't make it so.
    weak stance I've given you my account. Tell me which part you doubt.
- after: ['Why lie to me about something so innocent?', I knew how it would appear. It was an error of judgement.]
  question: Is there anything else you need to correct?
  replies: |
    good stance I have made my correction, and I have no other.
    weak nothing That is all that I can tell you.
    wrong prose It was under the blotter.
    wrong prose Half the people in it are dead.
    wrong prose I had two pupils and neither had practised.
    wrong prose I am fifty-eight.
    wrong prose I owe nothing to anyone.
    wrong story I looked for the address book.
- after: [Check the address book story., 'Your officers check claim 9, "I didn''t find the address book", and find nothing new against it. You have 3 checks left.']
  question: Did you go through the desk drawers?
  replies: |
    good nothing No, not that I recall.
    wrong prose It was under the blotter.
    wrong prose Half the people in it are dead.
    wrong prose I chose oak with plain handles.
    wrong prose I teach piano, to the four pupils I have left.
    wrong prose The new will is a single page, dated last June. It leaves the house to me.
    wrong story I looked for the address book.
    wrong stance You're asking me about something I didn't do.
    wrong stance Not line by line. I'm a skimmer, I'm afraid.
    wrong stance These things drag on, and then something like this puts them clean out of your head.
- after: [Check the address book story., 'Your officers check claim 9, "I didn''t find the address book", and find nothing new against it. You have 3 checks left.']
  question: Did you take anything away with you?
  replies: |
    wrong made_up Only what was in my pockets.
    good nothing No, not that I recall.
    wrong prose It was under the blotter.
    wrong prose Half the people in it are dead.
    wrong prose I owe nothing to anyone.
    wrong prose We exchange Christmas cards.
    wrong prose I teach piano, to the four pupils I have left.
    wrong story I looked for the address book.
    wrong stance Else? I haven't said I took anything.
    wrong stance I haven't been trying to get away with anything.
    wrong stance I don't go about looking for a fight, or kitted out for one.
- after: [Check the address book story., 'Your officers check claim 9, "I didn''t find the address book", and find nothing new against it. You have 3 checks left.']
  question: did you set the alarm again when you left
  replies: |
    weak nothing No, not that I recall.
    wrong prose It was under the blotter.
    wrong prose Half the people in it are dead.
    wrong prose The new will is a single page, dated last June. It leaves the house to me.
    wrong prose I teach piano, to the four pupils I have left.
    wrong prose He read it twice and asked whether he might keep it.
    wrong story I looked for the address book.
    wrong stance I wasn't taking stock, so I wouldn't swear to it.
    wrong stance So far as I know. I didn't keep patting my pocket to make sure.
    wrong stance There was nothing wrong with them that I could see, the last I saw of them.
- after: [Check the address book story., 'Your officers check claim 9, "I didn''t find the address book", and find nothing new against it. You have 3 checks left.']
  question: Two hours hunting for an address book, exactly when the will was forged.
  replies: |
    weak stance It is a long time, I agree. I was in no hurry.
    wrong story I did not see it, so I cannot say. I looked for the address book.
    wrong nothing I do not know.
    wrong prose Half the people in it are dead.
    wrong prose It was under the blotter.
    wrong prose It is a single page, dated last June. It leaves the house to me.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose The earlier will left everything to a donkey sanctuary.
    wrong story I looked for the address book.
    wrong story I gave the new will to Gerald Lomax.
    weak stance I wasn't hurrying. Time runs away with you when nobody's holding a watch on you.
    wrong stance Things don't always get done at a respectable hour. I didn't know there was a rule.
    weak stance It may have been. But that's a long way from putting a name to it, and further still from mine.
- after: ['Two hours hunting for an address book, exactly when the will was forged.', 'It is a long time, I agree. I was in no hurry.']
  question: How big is this study?
  replies: |
    weak made_up It's a plain working room.
    good stance Nothing out of the ordinary. I'm no good at descriptions.
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose Half the people in it are dead.
    wrong prose It was under the blotter.
    wrong prose Augustus Pell was my father's elder brother. I nursed him for nine years.
    wrong prose I had two pupils and neither had practised.
    wrong prose The new will is a single page, dated last June. It leaves the house to me.
    wrong story I looked for the address book.
    good stance About what you'd expect of such a thing. I never weighed or measured it.
    wrong stance No great distance, to my mind. I've never measured it.
    wrong stance Never as much as would have been useful. Any sum feels large when it's somebody else's.
- after: ['Two hours hunting for an address book, exactly when the will was forged.', 'It is a long time, I agree. I was in no hurry.']
  question: What else did you do to fill the time?
  replies: |
    good nothing There is nothing more to it.
    wrong prose Half the people in it are dead.
    wrong prose It was under the blotter.
    wrong prose The new will is a single page, dated last June. It leaves the house to me.
    wrong prose The earlier will left everything to a donkey sanctuary.
    wrong prose He read it twice and asked whether he might keep it.
    good story I looked for the address book.
    wrong story I gave the new will to Gerald Lomax.
    wrong stance Anything I use, I put back when I've finished with it.
    wrong stance Whatever's been left undone, mostly. Show willing once and it's yours for life.
    wrong stance I've had no money that wasn't mine, and what's mine goes on living.
- after: ['Two hours hunting for an address book, exactly when the will was forged.', 'It is a long time, I agree. I was in no hurry.']
  question: were you reading his old will
  replies: |
    good story No, I did not.
    weak nothing No, I do not believe so.
    wrong prose Yes, he read it twice and asked whether he might keep it.
    wrong prose It is a single page, dated last June. It leaves the house to me.
    wrong prose The earlier will left everything to a donkey sanctuary.
    wrong prose Half the people in it are dead.
    wrong prose Augustus Pell was my father's elder brother. I nursed him for nine years.
    wrong story I gave the new will to Gerald Lomax.
    weak story I looked for the address book.
    wrong stance Not line by line. I'm a skimmer, I'm afraid.
    wrong stance I wasn't sat down and taken through it, if that's what you mean.
    wrong stance People do love to make a story. What I feel about them is my own business.
- after: ['Two hours hunting for an address book, exactly when the will was forged.', 'It is a long time, I agree. I was in no hurry.']
  question: Did you write anything while you were in there?
  replies: |
    good nothing No, I do not believe so.
    wrong prose It was under the blotter.
    wrong prose Half the people in it are dead.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose The new will is a single page, dated last June. It leaves the house to me.
    wrong prose I teach piano, to the four pupils I have left.
    wrong story I looked for the address book.
    wrong story I gave the new will to Gerald Lomax.
    wrong stance There was nothing to decide. I had no such thing in mind.
    wrong stance I've asked myself that. You can always find something, looking back.
    wrong stance As much as I ever am, I'd have said.
- after: ['Did you write anything while you were in there?', 'No, I do not believe so.']
  question: You don't believe so?
  replies: |
    wrong stance I accept that it looks bad. It does not follow that you are right.
    wrong nothing That is all that I can tell you.
    wrong prose Half the people in it are dead.
    wrong prose The earlier will left everything to a donkey sanctuary.
    wrong prose It was under the blotter.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose The new will is a single page, dated last June. It leaves the house to me.
    wrong story I looked for the address book.
    wrong story I gave the new will to Gerald Lomax.
    wrong stance I can't make you. Go and check it, and then tell me so.
    wrong stance Things do fall together sometimes. You only notice because you're looking.
    wrong stance It all looks obvious afterwards. It didn't come with a label on at the time.
- after: ['Did you write anything while you were in there?', 'No, I do not believe so.']
  question: was there a pen on the desk
  replies: |
    good nothing I cannot say for certain.
    wrong prose It was under the blotter.
    wrong prose Half the people in it are dead.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose The new will is a single page, dated last June. It leaves the house to me.
    wrong prose The earlier will left everything to a donkey sanctuary.
    wrong story I looked for the address book.
    wrong story I gave the new will to Gerald Lomax.
    good stance I wasn't taking stock, so I wouldn't swear to it.
    wrong stance That would all be in the paperwork. I wouldn't like to quote it from memory.
    wrong stance Wherever it usually lives, I should think. I'd not go by me for the exact spot.
- after: ['Did you write anything while you were in there?', 'No, I do not believe so.']
  question: Would you give me a sample of your handwriting?
  replies: |
    good stance If it's done properly and by the book, I suppose so.
    good stance I should like to take advice first.
    wrong stance I don't know. I've never been in that position.
    wrong nothing That is all that I can tell you.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose It was under the blotter.
    wrong prose The new will is a single page, dated last June. It leaves the house to me.
    wrong prose Half the people in it are dead.
    wrong prose The earlier will left everything to a donkey sanctuary.
    wrong story I looked for the address book.
    wrong story I gave the new will to Gerald Lomax.
    wrong stance Side by side, in a good light, I might. A really good likeness can fool anyone.
    wrong stance I'd have my doubts, I dare say. Then I'd check, before I called anyone a liar.
- after: ['Did you write anything while you were in there?', 'No, I do not believe so.']
  question: Who witnessed the will?
  replies: |
    weak stance Any witness will have put a name to it. You'll find that on the paper itself.
    wrong stance I have no evidence against anyone.
    weak nothing I couldn't tell you who.
    wrong prose The earlier will left everything to a donkey sanctuary.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose It is a single page, dated last June. It leaves the house to me.
    wrong prose Augustus Pell was my father's elder brother. I nursed him for nine years.
    wrong prose His hands shook badly after his stroke.
    wrong story I gave the new will to Gerald Lomax.
    wrong stance That's a matter for the lawyers. I wouldn't count on anything until it's there in black and white.
    weak stance The name on the paper should tell you that. It's what signatures are for.
- after: ['Who witnessed the will?', Any witness will have put a name to it. You'll find that on the paper itself.]
  question: You've read it. What are the names?
  replies: |
    weak stance I don't see that the name matters.
    wrong nothing Nothing of note.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose Half the people in it are dead.
    wrong prose It was under the blotter.
    wrong prose It is a single page, dated last June. It leaves the house to me.
    wrong prose The earlier will left everything to a donkey sanctuary.
    wrong story I looked for the address book.
    wrong story I gave the new will to Gerald Lomax.
    wrong stance I've no name for them beyond any I've given you. We were never on those terms.
    wrong stance The bare bones, like everybody else. Ask me something particular and I'll do what I can.
    wrong stance A fair hearing, and then to go home.
- after: ['Who witnessed the will?', Any witness will have put a name to it. You'll find that on the paper itself.]
  question: Have you ever met them?
  replies: |
    good nothing No, not that I recall.
    wrong prose Half the people in it are dead.
    wrong prose It was under the blotter.
    wrong prose We exchange Christmas cards.
    wrong prose Gerald Lomax has been the family solicitor for thirty years.
    wrong prose He read it twice and asked whether he might keep it.
    wrong story I looked for the address book.
    wrong story I gave the new will to Gerald Lomax.
    wrong stance We had words now and then, as people do. I didn't keep a tally.
    good stance I may have, in the ordinary way. I'd have had no reason to make a note of it.
    wrong stance Own up to what? I'm here, and I'm answering you.
- after: ['Who witnessed the will?', Any witness will have put a name to it. You'll find that on the paper itself.]
  question: will they remember signing it if i ask
  replies: |
    wrong inference No, nobody I could name. I was on my own, though someone may have noticed me.
    wrong story Yes, someone forged it.
    wrong stance No, not that I can think of.
    wrong nothing Not to my knowledge.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose It is a single page, dated last June. It leaves the house to me.
    wrong prose The earlier will left everything to a donkey sanctuary.
    wrong prose We exchange Christmas cards.
    wrong prose The funeral is next Wednesday, at St Luke's.
    wrong story I gave the new will to Gerald Lomax.
    wrong stance I'd hope anyone who was there would. I can only tell you how I remember it.
    wrong stance Side by side, in a good light, I might. A really good likeness can fool anyone.
    wrong stance I'd stand by it in front of anybody. I don't say one thing here and another elsewhere.
- after: ['Who witnessed the will?', Any witness will have put a name to it. You'll find that on the paper itself.]
  question: Who would have got the house otherwise?
  replies: |
    weak stance Whoever the papers name. That's for the lawyers to say.
    weak nothing I couldn't tell you who.
    wrong prose It was valued at nine hundred thousand pounds.
    wrong prose It is a single page, dated last June. It leaves the house to me.
    wrong prose Dora Finch kept house for my uncle.
    wrong prose Half the people in it are dead.
    wrong prose It was under the blotter.
    wrong story I looked for the address book.
    wrong story I walked.
    wrong stance Anyone with proper business there, I'd have said. Who might manage it without is another matter.
    wrong stance That's for you to find out. All I can tell you is that it wasn't me.
- after: ['Who would have got the house otherwise?', Whoever the papers name. That's for the lawyers to say.]
  question: Was there an earlier will?
  replies: |
    good prose The earlier will left everything to a donkey sanctuary.
    wrong nothing I cannot say for certain.
    wrong prose It is a single page, dated last June. It leaves the house to me.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose Gerald Lomax has been the family solicitor for thirty years.
    wrong prose The funeral is next Wednesday, at St Luke's.
    wrong story I gave the new will to Gerald Lomax.
    wrong stance I wasn't taking stock, so I wouldn't swear to it.
    wrong stance I'm no doctor. I took them as I found them, and it didn't cross my mind to test them.
    wrong stance There's always some sound or other. I wasn't listening out.
- after: ['Who would have got the house otherwise?', Whoever the papers name. That's for the lawyers to say.]
  question: Did you expect to be left anything?
  replies: |
    weak nothing No, not that I recall.
    wrong prose The new will is a single page, dated last June. It leaves the house to me.
    wrong prose The earlier will left everything to a donkey sanctuary.
    wrong prose It was valued at nine hundred thousand pounds.
    wrong prose I teach piano, to the four pupils I have left.
    wrong prose Half the people in it are dead.
    wrong story I walked.
    wrong story I looked for the address book.
    wrong stance Nothing that made me stop and look. I wasn't going about with my eyes on the floor.
    wrong stance I haven't been trying to get away with anything.
    wrong stance None of this is my doing, and I certainly never wished for it.
- after: ['Who would have got the house otherwise?', Whoever the papers name. That's for the lawyers to say.]
  question: you must have some idea
  replies: |
    wrong story Yes, I looked for the address book.
    wrong nothing No, not as a rule.
    wrong prose Half the people in it are dead.
    wrong prose Gerald Lomax has been the family solicitor for thirty years.
    wrong prose It was under the blotter.
    wrong prose It was valued at nine hundred thousand pounds.
    wrong prose He read it twice and asked whether he might keep it.
    wrong story I looked for the address book.
    wrong story I walked.
    wrong stance Anyone can slip on a detail. I don't believe I have on anything that matters.
    weak stance I'd be wary of guessing. A name said in this room is hard to take back.
    wrong stance Roughly, I suppose. I couldn't have put an exact figure on it.
- after: ['Who would have got the house otherwise?', Whoever the papers name. That's for the lawyers to say.]
  question: Who read it twice?
  replies: |
    wrong stance I have no evidence against anyone.
    wrong nothing I couldn't tell you who.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose It is a single page, dated last June. It leaves the house to me.
    wrong prose The earlier will left everything to a donkey sanctuary.
    wrong prose Half the people in it are dead.
    wrong prose Augustus Pell was my father's elder brother. I nursed him for nine years.
    wrong story I gave the new will to Gerald Lomax.
    wrong stance I wouldn't swear to who wrote a thing just by looking. It's too easy to be wrong.
    wrong stance I'm hopeless with names. I let that sort of thing wash over me.
    wrong stance I couldn't put a name to that. It only takes a moment, and anyone might.
- after: ['The solicitor? Who read it twice?', Not at present. I will tell you if that changes. I have no evidence against anyone.]
  question: What did the solicitor say when he saw it?
  replies: |
    wrong made_up Everyday things, nothing that stuck.
    wrong nothing That is a question for him.
    wrong prose Gerald Lomax has been the family solicitor for thirty years.
    good prose He read it twice and asked whether he might keep it.
    wrong prose The earlier will left everything to a donkey sanctuary.
    wrong prose We exchange Christmas cards.
    wrong prose The new will is a single page, dated last June. It leaves the house to me.
    wrong story I gave the new will to Gerald.
    wrong stance Not much, and nothing that settled anything. I came away about as wise as I'd started.
    wrong stance Nothing you'd call a proper explanation. And I didn't press him for one.
    wrong stance Nothing I could put just before it. You're placing me where I haven't said I was.
- after: ['The solicitor? Who read it twice?', Not at present. I will tell you if that changes. I have no evidence against anyone.]
  question: Do you accept that the will is a forgery?
  replies: |
    weak nothing I cannot say for certain.
    wrong prose The earlier will left everything to a donkey sanctuary.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose It is a single page, dated last June. It leaves the house to me.
    wrong prose Half the people in it are dead.
    wrong prose Gerald Lomax has been the family solicitor for thirty years.
    wrong story I gave the new will to Gerald Lomax.
    wrong story I looked for the address book.
    wrong stance No. I won't answer for something I didn't do.
    wrong stance I know it's serious. That's why I want you to get it right.
    wrong stance I should hope not. I can't help what goes on in their head.
- after: ['The solicitor? Who read it twice?', Not at present. I will tell you if that changes. I have no evidence against anyone.]
  question: who else gains from it apart from you
  replies: |
    wrong stance I do not know, and it would be wrong to guess.
    weak nothing I do not know, and I would rather not guess.
    wrong prose I owe nothing to anyone.
    wrong prose He read it twice and asked whether he might keep it.
    good prose The new will is a single page, dated last June. It leaves the house to me.
    wrong prose The earlier will left everything to a donkey sanctuary.
    wrong prose I am fifty-eight.
    wrong story I gave the new will to Gerald Lomax.
    wrong story I looked for the address book.
    wrong stance Anything I have, I came by in the ordinary way. I don't keep a list of who from.
    wrong stance Helped with what? I've done nothing that needed an accomplice.
- after: ['The solicitor? Who read it twice?', Not at present. I will tell you if that changes. I have no evidence against anyone.]
  question: What were you doing in the study at 9 pm on Tuesday?
  replies: |
    good story I was looking for the address book.
    wrong stance Enough to get me started. The useful part I picked up afterwards, by getting things wrong.
    wrong nothing I have nothing to add to that.
    wrong prose It was under the blotter.
    wrong prose Half the people in it are dead.
    wrong prose I teach piano, to the four pupils I have left.
    wrong prose I had two pupils and neither had practised.
    wrong prose I am fifty-eight.
    good story I looked for the address book.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
- after: ['What were you doing in the study at 9 pm on Tuesday?', I was looking for the address book.]
  question: What does it look like?
  replies: |
    wrong story I was looking for it to write to his old friends. It was under the blotter. Half the people in it are dead.
    wrong prose It was under the blotter. Half the people in it are dead.
    good stance Much like any other of its kind. You wouldn't look at it twice.
    good stance Nothing out of the ordinary. I'm no good at descriptions.
    wrong nothing I have nothing to add to that.
    wrong prose It was under the blotter.
    wrong prose Half the people in it are dead.
    wrong prose It is a single page, dated last June. It leaves the house to me.
    wrong prose The funeral is next Wednesday, at St Luke's.
    wrong prose I chose oak with plain handles.
    wrong story I looked for the address book.
    wrong stance Nothing you'd make a special trip for. You'd get a better idea in five minutes there than from me.
    wrong stance I'm poor at describing people. Nobody you'd turn round to stare at, though I'd know them again.
- after: ['What were you doing in the study at 9 pm on Tuesday?', I was looking for the address book., 'An hour in and still looking?']
  question: Why not give up?
  replies: |
    wrong stance Give myself up for what? I've not said I did anything.
    weak stance I saw no need at the time.
    wrong nothing I have nothing to add to that.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose Half the people in it are dead.
    wrong prose It was under the blotter.
    wrong prose I had two pupils and neither had practised.
    wrong prose We exchange Christmas cards.
    wrong story I taught.
    wrong story I looked for the address book.
    wrong stance You talk as if I'd made off with something. I don't accept that.
    wrong stance I haven't said I took anything, much or little.
- after: ['What were you doing in the study at 9 pm on Tuesday?', I was looking for the address book.]
  question: Had you ever seen it in that room before?
  replies: |
    wrong story Yes, I looked for it.
    wrong stance I go in and out of all sorts of places. It wouldn't mean anything if I had.
    good nothing No, not that I recall.
    wrong prose It was under the blotter.
    wrong prose Half the people in it are dead.
    wrong prose Dora Finch lives in the lodge, opposite the gate.
    wrong prose Dora Finch kept house for my uncle.
    wrong prose The funeral is next Wednesday, at St Luke's.
    wrong story I looked for the address book.
    wrong stance I'll live. It's kind of you to ask, but let's get on.
    wrong stance I haven't done it now, never mind before.
- after: [check that, 'Your officers check claim 8, "I looked for the address book in the study on March 14th from 8 pm to 10 pm to write to his old friends", and something turns up. The handwriting report: The will was traced with Augustus''s fountain pen, and the unguarded strokes are Miriam''s. You have 2 checks left.']
  question: Where did your uncle keep his fountain pen?
  replies: |
    weak stance Among his own things, somewhere close to hand. It wasn't my place to go poking about.
    wrong nothing I do not know. You would have to ask him.
    wrong prose He was my father's elder brother. I nursed him for nine years.
    wrong prose He was a tea importer. He died in his sleep on Monday.
    wrong prose It was under the blotter.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose Dora Finch kept house for my uncle.
    wrong story I looked for the address book in the study.
    weak stance In its usual place, when people remember to put it back. There's nothing clever about it.
    wrong stance Wherever anyone would, I suppose. I never asked him, it would've seemed nosy.
- after: [check that, 'Your officers check claim 8, "I looked for the address book in the study on March 14th from 8 pm to 10 pm to write to his old friends", and something turns up. The handwriting report: The will was traced with Augustus''s fountain pen, and the unguarded strokes are Miriam''s. You have 2 checks left.']
  question: can you do his signature
  replies: |
    weak stance I have trouble enough keeping my own legible.
    weak stance No better than the next person.
    wrong nothing No, not as a rule.
    wrong prose It was under the blotter.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose Half the people in it are dead.
    wrong prose Gerald Lomax has been the family solicitor for thirty years.
    wrong prose The new will is a single page, dated last June. It leaves the house to me.
    wrong story I looked for the address book.
    wrong stance Let me have a proper look at the original. If it's my hand, I'll say so.
    good stance I'm not a forger. If you think something's been altered, put it in front of me.
- after: [check that, 'Your officers check claim 8, "I looked for the address book in the study on March 14th from 8 pm to 10 pm to write to his old friends", and something turns up. The handwriting report: The will was traced with Augustus''s fountain pen, and the unguarded strokes are Miriam''s. You have 2 checks left.']
  question: Why would an expert find your hand in that will?
  replies: |
    good stance I have told you what happened. I cannot account for more than that.
    weak nothing I cannot tell you.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose The earlier will left everything to a donkey sanctuary.
    wrong prose It is a single page, dated last June. It leaves the house to me.
    wrong prose His hands shook badly after his stroke.
    wrong prose Half the people in it are dead.
    wrong story I gave the new will to Gerald Lomax.
    wrong story I looked for the address book to write to his old friends.
    wrong stance I've no wish to see them blamed for anything they didn't do. Nor myself, either.
    wrong stance Leave them out of it, please. It's hard enough being here without that.
    wrong stance I expect so, and some of them are telling the truth. What else could I say?
- after: [check that, 'Your officers check claim 8, "I looked for the address book in the study on March 14th from 8 pm to 10 pm to write to his old friends", and something turns up. The handwriting report: The will was traced with Augustus''s fountain pen, and the unguarded strokes are Miriam''s. You have 2 checks left.']
  question: Have you ever used your uncle's fountain pen?
  replies: |
    good story No, I have not.
    wrong stance I may have, in the ordinary way. I'd have had no reason to make a note of it.
    good nothing No, not that I recall.
    wrong prose He was my father's elder brother. I nursed him for nine years.
    wrong prose His hands shook badly after his stroke.
    wrong prose He was a tea importer. He died in his sleep on Monday.
    wrong prose It was under the blotter.
    wrong prose Dora Finch kept house for my uncle.
    wrong story I looked for the address book.
    wrong stance I use whatever's to hand. I dare say plenty of people have the same.
    wrong stance I don't make a habit of lending my things. They never come back as they went.
- after: ['Have you ever used your uncle''s fountain pen?', 'No, I have not.']
  question: Not even to write a letter for him?
  replies: |
    weak nothing As I have said, it did not happen.
    weak nothing No, not particularly.
    wrong prose Augustus Pell was my father's elder brother. I nursed him for nine years.
    wrong prose We exchange Christmas cards.
    wrong prose Half the people in it are dead.
    wrong prose His hands shook badly after his stroke.
    wrong prose It was under the blotter.
    wrong story I looked for the address book.
    wrong stance Only that I'm sorry any of this happened.
    wrong stance That's not in my hands. I can't think past today.
    wrong stance I'm not a great keeper of things. If it's still about, you're welcome to it.
- after: ['Have you ever used your uncle''s fountain pen?', 'No, I have not.']
  question: Then we shan't find your fingerprints on it?
  replies: |
    good stance I should be very surprised. You are welcome to check.
    wrong nothing There is nothing more to it.
    wrong prose Half the people in it are dead.
    wrong prose It was under the blotter.
    wrong prose Augustus Pell was my father's elder brother. I nursed him for nine years.
    wrong prose I had two pupils and neither had practised.
    wrong prose I am fifty-eight.
    wrong story I looked for the address book.
- after: ['Have you ever used your uncle''s fountain pen?', 'No, I have not.']
  question: who else could get at it
  replies: |
    good stance Anyone with proper business there, I'd have said. Who might manage it without is another matter.
    weak stance Only me, as far as I know.
    weak nothing I cannot tell you.
    wrong prose Half the people in it are dead.
    wrong prose It was under the blotter.
    wrong prose Augustus Pell was a tea importer. He died in his sleep on Monday.
    wrong prose His hands shook badly after his stroke.
    wrong prose He read it twice and asked whether he might keep it.
    wrong story I looked for the address book.
    wrong stance That's for you to find out. All I can tell you is that it wasn't me.
    wrong stance Those who need one, as far as I know. I couldn't swear a key's never been lent or copied.
- after: ['Have you ever used your uncle''s fountain pen?', 'No, I have not.']
  question: Did you forge the will, Miriam?
  replies: |
    good story No, certainly not.
    wrong nothing No, not that I recall.
    wrong prose The earlier will left everything to a donkey sanctuary.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose It is a single page, dated last June. It leaves the house to me.
    wrong prose Half the people in it are dead.
    wrong prose It was under the blotter.
    wrong story I gave the new will to Gerald Lomax.
    wrong story I looked for the address book.
    weak stance I'm not a forger. If you think something's been altered, put it in front of me.
    wrong stance It's the sort of thing my hands do without me. I'm not usually careless that way.
    wrong stance Nobody's put me up to anything.
- after: ['Did you forge the will, Miriam?', 'No, certainly not.']
  question: Then who did, and
  replies: |
    wrong nothing As I have said, it did not happen.
    wrong nothing I have nothing to add to that.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose The earlier will left everything to a donkey sanctuary.
    wrong prose Augustus Pell was my father's elder brother. I nursed him for nine years.
    wrong prose His hands shook badly after his stroke.
    wrong prose Augustus Pell was ninety-one.
    wrong story I gave the new will to Gerald Lomax.
    wrong stance Not much, and nothing that settled anything. I came away about as wise as I'd started.
    wrong stance Get some sleep, and then try to pick up where I left off.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
- after: ['Did you forge the will, Miriam?', 'No, certainly not.', 'Then who did, and']
  question: why would they leave the house to you?
  replies: |
    wrong nothing It seemed the sensible course at the time.
    wrong prose The new will is a single page, dated last June. It leaves the house to me.
    wrong prose The earlier will left everything to a donkey sanctuary.
    wrong prose It was valued at nine hundred thousand pounds.
    wrong prose Dora Finch kept house for my uncle.
    wrong prose Half the people in it are dead.
    wrong story I looked for the address book to write to his old friends.
    wrong story I walked to stretch my legs.
    wrong stance People do step out for a minute. I've never thought it needed a reason.
    wrong stance There was nothing to keep me, and I was ready to go.
    wrong stance I suppose they thought it was worth it. I didn't press them for reasons.
- after: ['Did you forge the will, Miriam?', 'No, certainly not.']
  question: Do you think you deserved the house?
  replies: |
    wrong stance They should answer for it, whoever they are.
    wrong nothing No, not that I recall.
    wrong prose It was valued at nine hundred thousand pounds.
    wrong prose Dora Finch kept house for my uncle.
    wrong prose The new will is a single page, dated last June. It leaves the house to me.
    wrong prose I owe nothing to anyone.
    wrong prose The earlier will left everything to a donkey sanctuary.
    wrong story I walked.
    wrong story I looked for the address book.
    wrong stance For sitting here answering questions? No, I don't.
    wrong stance I'm not asking for anything but a fair hearing.
    wrong stance I wouldn't accuse them on a guess. That's for you to find out.
- after: ['Did you forge the will, Miriam?', 'No, certainly not.']
  question: would you swear to that on that bible
  replies: |
    weak stance I am quite sure.
    wrong nothing No, not particularly.
    wrong nothing As I have said, it did not happen.
    wrong prose The earlier will left everything to a donkey sanctuary.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose The new will is a single page, dated last June. It leaves the house to me.
    wrong prose The family Bible has all our births written in the front.
    wrong prose I owe nothing to anyone.
    wrong story I gave the new will to Gerald Lomax.
    wrong stance As near as I can make it. I wouldn't quarrel over a few minutes.
    good stance Yes, if I'm called. I'll say the same there as I have here.
    good stance I'd stand by it in front of anybody. I don't say one thing here and another elsewhere.
- after: [Our handwriting expert says the will was traced with his pen and the strokes are yours., 'Very well. There is no purpose in denying it. I wrote it. Nine years of trays and bedpans, and he left the house to donkeys. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: Which donkeys?
  confessed: true
  replies: |
    wrong nothing I cannot now recall.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    good prose The earlier will left everything to a donkey sanctuary.
    wrong prose Nobody else knew.
    wrong prose I traced his signature from an old birthday card.
    wrong prose He read it twice and asked whether he might keep it.
    wrong story I forged the new will with a fountain pen.
    wrong story I gave the new will to Gerald Lomax.
    wrong stance Go by what I've said since I owned up. Before that I was trying to save my skin.
    wrong stance One within easy reach. I could show you quicker than I could describe it.
    wrong stance Nothing gripping. I kept finding I'd been over the same page twice.
- after: [Our handwriting expert says the will was traced with his pen and the strokes are yours., 'Very well. There is no purpose in denying it. I wrote it. Nine years of trays and bedpans, and he left the house to donkeys. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: How did you find out that he had?
  confessed: true
  replies: |
    weak stance Nobody had to tell me. I kept my eyes and ears open.
    wrong stance I can only suppose he put two and two together. Things do come out.
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose I traced his signature from an old birthday card.
    wrong prose I nursed him for nine years and he left me nothing.
    wrong prose He was my father's elder brother. I nursed him for nine years.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong prose Nobody else knew.
    wrong story I forged the new will with a fountain pen.
    wrong stance With a bit of coaxing. He had no reason to be wary of me, and I used that.
    weak stance You pick things up, being about. I didn't have to go digging.
- after: [Our handwriting expert says the will was traced with his pen and the strokes are yours., 'Very well. There is no purpose in denying it. I wrote it. Nine years of trays and bedpans, and he left the house to donkeys. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: did he leave you anything at all
  confessed: true
  replies: |
    good story No, he didn't.
    wrong nothing I cannot say for certain.
    good prose I nursed him for nine years and he left me nothing.
    wrong prose Yes, nine years of trays and bedpans, and he left the house to donkeys.
    wrong prose I traced his signature from an old birthday card.
    wrong prose He was my father's elder brother. I nursed him for nine years.
    wrong prose Nobody else knew.
    wrong story I forged the new will.
    wrong stance I couldn't account for his every minute. I wasn't keeping watch on him.
    wrong stance I wasn't nailed to the spot. You know the part that matters.
    wrong stance Nothing more that I could give you in his own words.
- after: [Our handwriting expert says the will was traced with his pen and the strokes are yours., 'Very well. There is no purpose in denying it. I wrote it. Nine years of trays and bedpans, and he left the house to donkeys. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: Why did you give up nine years for him?
  confessed: true
  replies: |
    wrong stance Things change. It wasn't how I'd have chosen it, and I'd rather not rake it up.
    wrong nothing I judged it the safest course. I was mistaken.
    wrong prose I nursed him for nine years and he left me nothing.
    good prose He was my father's elder brother. I nursed him for nine years.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong prose He was ninety-one.
    wrong prose I traced his signature from an old birthday card.
    wrong story I forged the new will to get the house.
    weak stance It seemed easier than not, at the time. I didn't look far enough ahead.
    wrong stance I suppose he thought it was worth it. I didn't press him for reasons.
    wrong stance If I told him a thing, it's because I thought he might as well hear it from me.
- after: [Our handwriting expert says the will was traced with his pen and the strokes are yours., 'Very well. There is no purpose in denying it. I wrote it. Nine years of trays and bedpans, and he left the house to donkeys. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.', 'Donkeys?']
  question: What do you mean?
  confessed: true
  replies: |
    wrong prose I traced his signature from an old birthday card. Nobody else knew.
    wrong stance No more than I said. There's nothing tucked away behind it.
    wrong nothing I have nothing to add to that.
    wrong prose Nobody else knew.
    wrong prose I traced his signature from an old birthday card.
    weak prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong prose I wrote it.
    wrong prose It is a single page, dated last June. It leaves the house to me.
    wrong story I forged the new will.
    wrong story I burned some practice sheets.
    wrong stance There's nothing I can do about them from here. I need this behind me before I can think straight.
    wrong stance Long enough to notice and not long enough to get bored. I wasn't timing it.
- after: ['What do you mean?', I traced his signature from an old birthday card. Nobody else knew.]
  question: Was it a card he had sent to you?
  confessed: true
  replies: |
    wrong nothing No, not that I recall.
    wrong prose I traced his signature from an old birthday card.
    wrong prose We exchange Christmas cards.
    wrong prose Uncle signed everything with it. He used green ink.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose I wrote it.
    wrong story I forged the new will.
    wrong story I gave the new will to Gerald Lomax.
    wrong stance One picks things up here and there. I wouldn't pin it on any one conversation.
    wrong stance I wasn't sat down and taken through it, if that's what you mean.
    wrong stance I wondered. When you've something to hide, every look seems to mean something.
- after: ['What do you mean?', I traced his signature from an old birthday card. Nobody else knew.]
  question: how many goes did it take
  confessed: true
  replies: |
    weak nothing I couldn't put a number on it.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose It is a single page, dated last June. It leaves the house to me.
    wrong prose I traced his signature from an old birthday card.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong prose Nobody else knew.
    wrong story I gave the new will to Gerald Lomax.
    wrong story I forged the new will.
    weak stance I wasn't keeping count. No more than seemed called for.
    wrong stance Numb, at first. Then sick, and that hasn't worn off.
    wrong stance Everything I've owned up to, and nothing on top. If your people have a total, I won't quarrel with it.
- after: ['What do you mean?', I traced his signature from an old birthday card. Nobody else knew.]
  question: How did you trace it, against the window?
  confessed: true
  replies: |
    wrong nothing One thing led to another. I'd rather not go into it.
    weak prose I traced his signature from an old birthday card.
    wrong prose Nobody else knew.
    wrong prose Uncle signed everything with it. He used green ink.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong prose He read it twice and asked whether he might keep it.
    wrong story I forged the new will with a fountain pen.
    wrong story I gave the new will to Gerald Lomax.
    wrong stance It wasn't hard to work out. You notice things without meaning to.
    wrong stance A fire takes very little starting. It's stopping one that can't be done.
    wrong stance I said as little as I could, and hoped nobody would press me.
- after: ['What do you mean?', I traced his signature from an old birthday card. Nobody else knew.]
  question: What happened to the real will?
  confessed: true
  replies: |
    wrong inference I gave it to Gerald Lomax in the solicitor's office.
    weak prose The earlier will left everything to a donkey sanctuary.
    wrong story I forged it with a fountain pen.
    weak stance I honestly don't know what became of it.
    wrong nothing I cannot now recall.
    wrong story As I told you, I was forging it with a fountain pen.
    wrong prose Nobody else knew.
    wrong prose I wrote it.
    wrong prose I traced his signature from an old birthday card.
    wrong prose It is a single page, dated last June. It leaves the house to me.
    wrong story I forged the new will with a fountain pen.
    wrong story I gave the new will to Gerald Lomax.
    wrong stance I saw to it that it wouldn't turn up and contradict me.
    wrong stance I don't have to wonder. It was my doing, as I've told you.
    wrong stance There's no more to its story than I've told you. I've nothing tucked away.
- after: ['What happened to the real will?', I gave it to Gerald Lomax in the solicitor's office.]
  question: When was that?
  confessed: true
  replies: |
    good story On Thursday, at 9 am.
    wrong nothing I cannot give you an exact time.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose He has been the family solicitor for thirty years.
    wrong prose We exchange Christmas cards.
    wrong prose I nursed him for nine years and he left me nothing.
    wrong prose It is a single page, dated last June. It leaves the house to me.
    good story I gave the new will to Gerald on Thursday, at 9 am.
    wrong stance I can't give it to you by the clock. I'd no notion the minutes were going to matter.
    wrong stance I'd not put a date on it just by looking. If you've a date for it, I'll go by yours.
    wrong stance I'm better at what people say than when they said it. I couldn't give you the day.
- after: ['What happened to the real will?', I gave it to Gerald Lomax in the solicitor's office.]
  question: what did he say
  confessed: true
  replies: |
    good prose He read it twice and asked whether he might keep it.
    wrong made_up Everyday things, nothing that stuck.
    wrong nothing That is a question for him.
    wrong prose He has been the family solicitor for thirty years.
    wrong prose We exchange Christmas cards.
    wrong prose I nursed him for nine years and he left me nothing.
    wrong prose I wanted to get the house.
    wrong story I gave the new will to Gerald.
    wrong stance Not much, and nothing that settled anything. I came away about as wise as I'd started.
    wrong stance Nothing you'd call a proper explanation. And I didn't press him for one.
    wrong stance Nothing that sounded like a last word. You don't know at the time that you'll be asked.
- after: ['What happened to the real will?', I gave it to Gerald Lomax in the solicitor's office.]
  question: Did he already hold a will of your uncle's?
  confessed: true
  replies: |
    wrong nothing That is a question for him.
    wrong prose He read it twice and asked whether he might keep it.
    good prose The earlier will left everything to a donkey sanctuary.
    wrong prose I wanted to get the house.
    wrong prose I traced his signature from an old birthday card.
    wrong prose I wrote it.
    wrong story I gave the new will to Gerald.
    wrong story I forged the new will.
    wrong stance He may have felt that way. I wouldn't like to put words in his mouth.
    wrong stance I don't carry more than I need. It's mostly just what anyone has about them.
    wrong stance I've had no word from him that would clear this up for you.
- after: ['What happened to the real will?', I gave it to Gerald Lomax in the solicitor's office.]
  question: How exactly did you do it?
  confessed: true
  replies: |
    good prose I traced his signature from an old birthday card. Nobody else knew.
    wrong prose He read it twice and asked whether he might keep it.
    weak stance I waited until I had the chance to myself, and did it as quickly as I could. There was more nerve in it than skill.
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose He has been the family solicitor for thirty years.
    wrong prose Uncle signed everything with it. He used green ink.
    wrong prose We exchange Christmas cards.
    wrong prose I wanted to get the house.
    wrong story I gave the new will to Gerald.
    wrong stance It took no special knowledge. That's the frightening part.
    wrong stance Just as I've told you. I'm the one person who needn't guess.
- after: ['How exactly did you do it?', I traced his signature from an old birthday card. Nobody else knew.]
  question: How old was the card?
  confessed: true
  replies: |
    wrong prose I am fifty-eight.
    weak nothing I cannot now recall.
    wrong prose I traced his signature from an old birthday card.
    wrong prose We exchange Christmas cards.
    wrong prose Uncle signed everything with it. He used green ink.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong prose I wrote it.
    wrong story I forged the new will with a fountain pen.
    wrong story I gave the new will to Gerald.
    wrong stance Nothing beyond what I've told you, bar odds and ends.
    wrong stance I saw to it that it wouldn't turn up and contradict me.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
- after: ['How exactly did you do it?', I traced his signature from an old birthday card. Nobody else knew.]
  question: Where did you get the legal wording from?
  confessed: true
  replies: |
    good story I bought a blank legal form at Hobb's stationery shop.
    wrong stance It wasn't hard to come by. I wish it had been.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I wrote it.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong prose I traced his signature from an old birthday card.
    wrong prose Uncle signed everything with it. He used green ink.
    wrong prose Nobody else knew.
    wrong story I forged the new will in the study.
    wrong story I gave the new will to Gerald in the solicitor's office.
    wrong stance Nowhere out of the way. What I buy, I buy where anyone would.
    wrong stance Wherever anyone would, I suppose. I never asked them, it would've seemed nosy.
- after: ['How exactly did you do it?', I traced his signature from an old birthday card. Nobody else knew.]
  question: did you take the card with you or was it in the study
  confessed: true
  replies: |
    weak nothing I couldn't honestly say which.
    wrong prose I traced his signature from an old birthday card.
    wrong prose I wrote it.
    wrong prose We exchange Christmas cards.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong prose He read it twice and asked whether he might keep it.
    wrong story I forged the new will.
    wrong story I burned some practice sheets.
    wrong stance I've had hard thoughts about people in my time. I haven't the strength for them now.
    wrong stance Most of what's any use, I learned by doing it. That's the way with everything.
    wrong stance There wasn't one moment when I decided. By the time I admitted it to myself, it was as good as done.
- after: ['How exactly did you do it?', I traced his signature from an old birthday card. Nobody else knew.]
  question: Did anyone help you?
  confessed: true
  replies: |
    good stance I've nobody to add to what I've told you. The blame's mine.
    good stance It was my own doing, and I'm not bringing anyone else into it.
    wrong nothing I cannot say for certain.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong prose I wrote it.
    wrong prose I traced his signature from an old birthday card.
    wrong prose He read it twice and asked whether he might keep it.
    good prose Nobody else knew.
    wrong story I forged the new will.
    wrong story I gave the new will to Gerald.
    wrong stance I'm not putting any of it on them. What I did, I answer for.
    weak stance No, nothing beyond what I've told you.
- after: ['Did anyone help you?', I've nobody to add to what I've told you. The blame's mine.]
  question: So the solicitor was not in on it?
  confessed: true
  replies: |
    weak stance Leave him out of it. What I did is on me.
    wrong nothing That is a question for him.
    good story No, I was on my own.
    wrong prose Gerald Lomax has been the family solicitor for thirty years.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong prose I wrote it.
    wrong prose I wanted to get the house.
    good prose Nobody else knew.
    wrong story I forged the new will.
    wrong story I gave the new will to Gerald.
    weak stance I'm not putting any of it on him. What I did, I answer for.
    wrong stance Don't go looking at him for what I did.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
- after: ['Did anyone help you?', I've nobody to add to what I've told you. The blame's mine.]
  question: whose idea was the bible
  confessed: true
  replies: |
    weak stance It hardly matters who thought of it. I did it, and I'll own it.
    wrong stance I'd thought about it, and told myself I never would. Then I did.
    wrong nothing I do not know.
    wrong prose It has all our births written in the front.
    wrong prose I wrote it.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong prose Nobody else knew.
    wrong prose Augustus Pell was my father's elder brother. I nursed him for nine years.
    wrong story I forged the new will.
    wrong stance I wouldn't like to swear to who owns it, strictly speaking. I've never seen it written down.
    wrong stance It came up between us, and I didn't say no. I'm as much to blame as anyone.
- after: ['Did anyone help you?', I've nobody to add to what I've told you. The blame's mine.]
  question: Did anybody know you were at the house that night?
  confessed: true
  replies: |
    good prose Nobody else knew.
    wrong stance I never told a soul who didn't have to know.
    good nothing Not to my knowledge.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong prose It is ten minutes' walk from my cottage.
    wrong prose I wanted to get the house.
    wrong prose I nursed him for nine years and he left me nothing.
    wrong prose Dora Finch kept house for my uncle.
    wrong story I burned some practice sheets.
    wrong story I forged the new will.
    wrong stance I couldn't swear to what they saw. I wasn't watching their eyes.
    wrong stance Enough to answer for it. I won't hide behind that.
    weak stance I wasn't thinking about who else might be near. I should have been.
- after: ['Did anyone help you?', I've nobody to add to what I've told you. The blame's mine., You gave Gerald the forged one. I mean your uncle's genuine will.]
  question: Did you destroy it?
  confessed: true
  replies: |
    good story No, I did not.
    wrong nothing No, not that I recall.
    wrong prose I wrote it.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong prose Nobody else knew.
    wrong prose Augustus Pell was my father's elder brother. I nursed him for nine years.
    wrong story I gave the new will to Gerald.
    wrong stance I wanted it all to disappear. It doesn't, whatever you do.
    wrong stance I'm not a great keeper of things. If it's still about, you're welcome to it.
    wrong stance I can't shift it on to anyone else. I could have said no to the whole thing.
- after: ['Did you destroy it?', 'No, I did not.']
  question: Where is it, then?
  confessed: true
  replies: |
    good nothing I do not know.
    wrong prose Augustus Pell was my father's elder brother. I nursed him for nine years.
    wrong prose I am fifty-eight.
    wrong prose His hands shook badly after his stroke.
    wrong prose Augustus Pell was a tea importer. He died in his sleep on Monday.
    wrong prose I wrote it.
    wrong stance I'm no good at directions. Anyone round there would point you to it.
    weak stance Where I left it, unless somebody's moved it since. I'll take your people there, if you want.
    wrong stance There was no lucky find about it. I knew just where to put my hand.
- after: ['Did you destroy it?', 'No, I did not.']
  question: Have you read it?
  confessed: true
  replies: |
    wrong stance I have given you the explanation. There is no other.
    wrong nothing I have nothing to add to that.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose I wrote it.
    wrong prose Augustus Pell was my father's elder brother. I nursed him for nine years.
    wrong prose The family Bible has all our births written in the front.
    wrong prose His hands shook badly after his stroke.
    wrong stance Nothing that would make it look any better. I won't argue with it.
    wrong stance I'd eyes for nothing but what I was doing.
    weak stance Yes. I'm not fighting you any more.
- after: ['Did you destroy it?', 'No, I did not.']
  question: when did he make that one
  confessed: true
  replies: |
    wrong nothing I do not know. You would have to ask him.
    wrong prose He was ninety-one.
    wrong prose He was a tea importer. He died in his sleep on Monday.
    wrong prose He was my father's elder brother. I nursed him for nine years.
    wrong prose His hands shook badly after his stroke.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong stance Not long before all this. It hadn't had time to settle.
    wrong stance I'm better at what people say than when they said it. I couldn't give you the day.
    wrong stance Not long before I needed to have my answer ready. I'd no time to think.
- after: ['Did you destroy it?', 'No, I did not.']
  question: Who is Gerald?
  confessed: true
  replies: |
    good prose We exchange Christmas cards. He has been the family solicitor for thirty years.
    good prose He has been the family solicitor for thirty years.
    wrong story On Thursday, at 9 am, I gave the new will to him in the solicitor's office. He read it twice and asked whether he might keep it.
    wrong nothing I have nothing to add to that.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose We exchange Christmas cards.
    wrong prose Augustus Pell was my father's elder brother. I nursed him for nine years.
    wrong prose Augustus Pell was ninety-one.
    wrong story I gave the new will to Gerald.
    wrong stance Going about his own business, for all I could tell. I didn't ask him to account for it.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of his own.
    wrong stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
- after: ['Who is Gerald?', We exchange Christmas cards. He has been the family solicitor for thirty years.]
  question: Did you think he'd take it on trust, after thirty years?
  confessed: true
  replies: |
    wrong story Yes, I gave the new will to Gerald in the solicitor's office.
    wrong nothing Not to my knowledge.
    wrong prose He has been the family solicitor for thirty years.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose I traced his signature from an old birthday card.
    wrong prose We exchange Christmas cards.
    wrong story I gave the new will to Gerald.
    wrong story I forged the new will.
    wrong stance I wondered. When you've something to hide, every look seems to mean something.
    wrong stance I didn't believe talking would change anything. I ought to have tried harder.
    good stance I hoped so. Hoped, more than believed.
- after: ['Who is Gerald?', We exchange Christmas cards. He has been the family solicitor for thirty years.]
  question: Did he draw up the real will?
  confessed: true
  replies: |
    weak nothing That is a question for him.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose I wrote it.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong prose The earlier will left everything to a donkey sanctuary.
    wrong prose I traced his signature from an old birthday card.
    wrong story I gave the new will to Gerald.
    wrong story I forged the new will.
    wrong stance I wouldn't call it settled till I'd seen it in black and white. Best go by the figures.
    wrong stance The blame stops with me. I'm not going to spread it about.
    wrong stance I'm hardly the one to call anybody a liar. Set it beside what I've told you.
- after: ['Who is Gerald?', We exchange Christmas cards. He has been the family solicitor for thirty years.]
  question: he must know your uncles signature pretty well then
  confessed: true
  replies: |
    wrong stance That is how it was. I have nothing to add.
    wrong nothing That is a question for him.
    wrong prose We exchange Christmas cards.
    good prose He has been the family solicitor for thirty years.
    wrong prose I traced his signature from an old birthday card.
    wrong prose Uncle signed everything with it. He used green ink.
    wrong prose He was my father's elder brother. I nursed him for nine years.
    wrong story I gave the new will to Gerald.
    wrong stance I knew more than I let myself think about. That's as honest as I can be.
    wrong stance Well, I would know, wouldn't I?
    wrong stance You needn't work it out any more. I've told you who it was.
- after: ['Who is Gerald?', We exchange Christmas cards. He has been the family solicitor for thirty years.]
  question: Where is the birthday card now?
  confessed: true
  replies: |
    weak stance Where I left it, unless somebody's moved it since. I'll take your people there, if you want.
    weak stance I honestly don't know what became of it.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I traced his signature from an old birthday card.
    wrong prose We exchange Christmas cards.
    wrong prose He has been the family solicitor for thirty years.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong prose He read it twice and asked whether he might keep it.
    wrong story I forged the new will in the study.
    wrong story I gave the new will to Gerald in the solicitor's office.
    wrong stance Wherever your people last had word of them. You'll have later news than I have.
    wrong stance It's generally somewhere near me. I don't give it a thought until I want it.
- after: ['Where is the birthday card now?', 'Where I left it, unless somebody''s moved it since. I''ll take your people there, if you want.']
  question: And where did you leave it?
  confessed: true
  replies: |
    weak stance I can't picture the spot. You put a thing down, and your mind's already on the next.
    weak nothing I couldn't tell you exactly where.
    wrong prose I nursed him for nine years and he left me nothing.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong prose The new will is a single page, dated last June. It leaves the house to me.
    wrong prose I teach piano, to the four pupils I have left.
    wrong prose The earlier will left everything to a donkey sanctuary.
    wrong story I forged the new will in the study.
    wrong story I gave the new will to Gerald in the solicitor's office.
    wrong stance No further than I had to. I wanted it out of my hands.
    wrong stance Wherever I could get a few minutes to myself. It didn't take any special place.
- after: ['Where is the birthday card now?', 'Where I left it, unless somebody''s moved it since. I''ll take your people there, if you want.']
  question: why didnt you burn it
  confessed: true
  replies: |
    good stance I have asked myself that, and I have no good answer.
    wrong nothing There is nothing more to it.
    wrong prose I wrote it.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong prose I wanted to get the house.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose I nursed him for nine years and he left me nothing.
    wrong story I forged the new will.
    wrong story I gave the new will to Gerald.
    wrong stance I was afraid of what it would tell you. And I couldn't stand the sight of it.
    weak stance I kept putting it off. I didn't like even to think about it.
    wrong stance I didn't want to be told anything I'd have to act on.
- after: ['Where is the birthday card now?', 'Where I left it, unless somebody''s moved it since. I''ll take your people there, if you want.']
  question: What had he written in it?
  confessed: true
  replies: |
    wrong nothing I do not know. You would have to ask him.
    wrong prose I wrote it.
    wrong prose The family Bible has all our births written in the front.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong prose He has been the family solicitor for thirty years.
    wrong story I forged the new will with a fountain pen.
    wrong story I gave the new will to Gerald.
    weak stance It wasn't long, so far as I know. Go by the thing itself, because I'd only get the wording wrong.
    wrong stance Nothing beyond what I've told you, bar odds and ends.
    wrong stance Nothing you'd call a proper explanation. And I didn't press him for one.
- after: ['Where is the birthday card now?', 'Where I left it, unless somebody''s moved it since. I''ll take your people there, if you want.']
  question: So it was never in the Bible at all?
  confessed: true
  replies: |
    wrong prose It has all our births written in the front.
    wrong nothing Not to my knowledge.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong prose I wrote it.
    wrong prose Nobody else knew.
    wrong prose The earlier will left everything to a donkey sanctuary.
    weak story I forged the new will.
    weak stance Whatever doesn't fit with what I've owned up to, yes. I made it up to cover myself.
    wrong stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
    wrong stance There's no more to it than I've told you. I'm not keeping another one back.
- after: ['So it was never in the Bible at all?', It has all our births written in the front., Never mind the births.]
  question: Did you ever put the will inside it?
  confessed: true
  replies: |
    wrong story I forged it with a fountain pen.
    good story No.
    weak nothing No, not that I recall.
    wrong prose I wrote it.
    wrong prose I traced his signature from an old birthday card.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose The earlier will left everything to a donkey sanctuary.
    wrong story I forged the new will.
    wrong story I gave the new will to Gerald.
    wrong stance I did what I've told you, and nothing besides.
    wrong stance I don't make a habit of lending my things. They never come back as they went.
    wrong stance I may well have. I'm past quibbling over what I've touched.
- after: ['So it was never in the Bible at all?', It has all our births written in the front.]
  question: Why did you choose the Bible for your story?
  confessed: true
  replies: |
    wrong stance It was the best chance I was going to get. I didn't look any further.
    good nothing I judged it the safest course. I was mistaken.
    wrong prose It has all our births written in the front.
    wrong prose I wrote it.
    wrong prose I traced his signature from an old birthday card.
    wrong prose I chose oak with plain handles.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong story I forged the new will to get the house.
    wrong stance I'd talked myself into thinking there was no other way. There was, of course.
    wrong stance I thought I'd have need of it. I wish now I'd left it alone.
    good stance It seemed the simplest. There was nothing clever in it.
- after: ['So it was never in the Bible at all?', It has all our births written in the front.]
  question: where is the bible now
  confessed: true
  replies: |
    weak stance Where I left it, unless somebody's moved it since. I'll take your people there, if you want.
    wrong stance I honestly don't know what became of it.
    weak nothing I do not know, and I would rather not guess.
    wrong prose It has all our births written in the front.
    wrong prose I wrote it.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong prose The earlier will left everything to a donkey sanctuary.
    wrong prose I traced his signature from an old birthday card.
    wrong story I forged the new will in the study.
    wrong stance Wherever your people last had word of them. You'll have later news than I have.
    wrong stance Out of the way, where it couldn't contradict me. I'll put it all in my statement.
- after: ['So it was never in the Bible at all?', It has all our births written in the front.]
  question: You nursed him for nine years?
  confessed: true
  replies: |
    good prose Yes, he was my father's elder brother. I nursed him for nine years.
    wrong nothing No, not as a rule.
    good prose Yes, I nursed him for nine years and he left me nothing.
    weak prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong prose I traced his signature from an old birthday card.
    wrong prose He has been the family solicitor for thirty years.
    wrong story I forged the new will.
    wrong story I gave the new will to Gerald.
    wrong stance Some days more than others. There were things I liked in him, and things that tried me.
    wrong stance People do love to make a story. What I feel about him is my own business.
    wrong stance Yes, more than I'd have guessed. It comes at odd moments.
- after: ['You nursed him for nine years?', 'Yes, he was my father''s elder brother. I nursed him for nine years.']
  question: What was wrong with him?
  confessed: true
  replies: |
    wrong stance It wasn't behaving as it should. I couldn't give you the proper name for the trouble.
    wrong nothing I cannot now recall.
    wrong prose I nursed him for nine years and he left me nothing.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose He has been the family solicitor for thirty years.
    wrong prose He was my father's elder brother. I nursed him for nine years.
    good prose His hands shook badly after his stroke.
    wrong story I gave the new will to Gerald.
    wrong stance Aches and upsets, the sort that come on with worry. Sitting here isn't helping.
    wrong stance Nothing that made me look twice. I tend to look at people's faces, not their hands.
- after: ['You nursed him for nine years?', 'Yes, he was my father''s elder brother. I nursed him for nine years.']
  question: Did nobody else in the family help?
  confessed: true
  replies: |
    wrong stance It was my own doing, and I'm not bringing anyone else into it.
    wrong nothing I cannot say for certain.
    weak story No, not that I know of.
    wrong prose Nobody else knew.
    wrong prose He was my father's elder brother. I nursed him for nine years.
    wrong prose Gerald Lomax has been the family solicitor for thirty years.
    wrong prose I nursed him for nine years and he left me nothing.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong story I forged the new will.
    wrong story I gave the new will to Gerald.
    wrong stance I've nobody to add to what I've told you. The blame's mine.
    wrong stance Nobody else that I noticed. I wasn't keeping a register, mind.
    wrong stance No, nothing beyond what I've told you.
- after: ['You nursed him for nine years?', 'Yes, he was my father''s elder brother. I nursed him for nine years.']
  question: what did you give up to do that
  confessed: true
  replies: |
    wrong nothing I cannot now recall.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose He was my father's elder brother. I nursed him for nine years.
    wrong prose I nursed him for nine years and he left me nothing.
    wrong prose Gerald Lomax has been the family solicitor for thirty years.
    wrong prose His hands shook badly after his stroke.
    wrong story I taught.
    wrong story I gave the new will to Gerald.
    wrong stance No more than I've told you, and I wish I'd never had anything from anybody.
    wrong stance Only what I've told you. Nothing else passed from me to them.
    wrong stance Whatever I'm allowed to. Some of it can't be put right, and I know that.
- after: ['You nursed him for nine years?', 'Yes, he was my father''s elder brother. I nursed him for nine years.']
  question: Did he ever thank you?
  confessed: true
  replies: |
    wrong nothing I cannot say for certain.
    weak prose I nursed him for nine years and he left me nothing.
    wrong prose I traced his signature from an old birthday card.
    wrong prose We exchange Christmas cards.
    weak prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong prose He was my father's elder brother. I nursed him for nine years.
    wrong story I forged the new will.
    wrong story I gave the new will to Gerald.
    wrong stance I felt the pressure, whatever words were used. It's no excuse for what I did.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with him.
    wrong stance I'm not much of a one for threats. I let things build up instead.
- after: ['You nursed him for nine years?', 'Yes, he was my father''s elder brother. I nursed him for nine years.']
  question: When did you learn he had left the house to the donkeys?
  confessed: true
  replies: |
    weak nothing I cannot give you an exact time.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong prose I nursed him for nine years and he left me nothing.
    wrong prose The earlier will left everything to a donkey sanctuary.
    wrong prose He has been the family solicitor for thirty years.
    wrong prose He was my father's elder brother. I nursed him for nine years.
    wrong story I forged the new will on Tuesday, from 8 pm until 10 pm.
    wrong story I walked on Tuesday, at 7:30 pm.
    weak stance Not long before all this. It hadn't had time to settle.
    wrong stance When word got round, afterwards. I remember the feeling better than the hour.
    wrong stance Not long before I needed to have my answer ready. I'd no time to think.
- after: ['When did you learn he had left the house to the donkeys?', I cannot give you an exact time.]
  question: Was it before he died or after?
  confessed: true
  replies: |
    wrong story I was asleep from 10 pm on Wednesday until 9 am on Thursday.
    weak nothing I couldn't honestly say which.
    wrong prose Augustus Pell was a tea importer. He died in his sleep on Monday.
    wrong prose His hands shook badly after his stroke.
    wrong prose Augustus Pell was my father's elder brother. I nursed him for nine years.
    wrong prose Gerald Lomax has been the family solicitor for thirty years.
    wrong prose He read it twice and asked whether he might keep it.
    wrong story I walked.
    wrong story I gave the new will to Gerald.
    wrong stance It's run together rather, and I'd hate to give it you back to front. Take me through it a step at a time.
    wrong stance Not about this, no. It hasn't been possible to talk it over with them.
- after: ['When did you learn he had left the house to the donkeys?', I cannot give you an exact time.]
  question: who told you
  confessed: true
  replies: |
    weak stance It's the sort of thing one picks up. I wouldn't like to pin it on any one person.
    wrong stance I didn't need telling, did I?
    weak nothing I cannot tell you.
    wrong prose Nobody else knew.
    wrong prose I wrote it.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose I traced his signature from an old birthday card.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong story I forged the new will.
    wrong story I walked.
    wrong stance These are my own words. If I'd been coached I'd be making a better job of it.
    wrong stance It's not a thing you go round telling people. It was hard enough saying it to you.
- after: ['When did you learn he had left the house to the donkeys?', I cannot give you an exact time.]
  question: How did you feel when you found out?
  confessed: true
  replies: |
    wrong stance Ashamed. I have slept very little.
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose Nobody else knew.
    wrong prose I traced his signature from an old birthday card.
    wrong prose I wrote it.
    wrong prose Larch House is ten minutes' walk from my cottage.
    wrong prose I nursed him for nine years and he left me nothing.
    wrong story I forged the new will with a fountain pen.
    wrong story I walked.
    weak stance Unreal, mostly, as if it were happening a long way off. The feeling came afterwards.
    good stance It didn't go in at first. Then it did, all at once, and my stomach turned over.
    good stance It stung. You put a face on it and carry on, but it stings.
- after: ['When did you learn he had left the house to the donkeys?', I cannot give you an exact time.]
  question: Why did you date it last June?
  confessed: true
  replies: |
    good stance I wanted a date that nobody would think to question.
    wrong stance I don't see that my private life is any of your business.
    weak nothing I judged it the safest course. I was mistaken.
    wrong prose The new will is a single page, dated last June. It leaves the house to me.
    wrong prose We exchange Christmas cards.
    wrong prose I traced his signature from an old birthday card.
    wrong prose I am fifty-eight.
    wrong prose Nobody else knew.
    wrong story I forged the new will to get the house.
    wrong story I gave the new will to Gerald.
    wrong stance If I told them a thing, it's because I thought they might as well hear it from me.
    wrong stance It was easier than doubting them. You don't go about expecting to be lied to.
- after: ['Why did you date it last June?', I wanted a date that nobody would think to question.]
  question: What was special about June?
  confessed: true
  replies: |
    weak stance It seemed the easiest way. There was nothing cleverer to it than that.
    weak nothing I judged it the safest course. I was mistaken.
    wrong story To get the house.
    wrong prose Nobody else knew.
    wrong prose We exchange Christmas cards.
    wrong prose I traced his signature from an old birthday card.
    wrong prose The new will is a single page, dated last June. It leaves the house to me.
    wrong prose The funeral is next Wednesday, at St Luke's.
    wrong story I forged the new will to get the house.
    wrong story I gave the new will to Gerald.
    wrong stance I thought I'd have need of it. I wish now I'd left it alone.
    wrong stance To keep myself clear of it, mostly. It made sense for as long as I didn't think about it.
    wrong stance Things weren't going as they wanted, I suppose. I'd not like to speak for their feelings.
- after: ['Why did you date it last June?', I wanted a date that nobody would think to question.]
  question: Was he well enough to write then?
  confessed: true
  replies: |
    weak nothing I couldn't say for certain.
    wrong prose I wrote it.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose I traced his signature from an old birthday card.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong prose We exchange Christmas cards.
    wrong story I forged the new will.
    wrong story I burned some practice sheets.
    wrong stance It depends who you ask. Nobody suits everyone.
    wrong stance I've never been quite sure what they made of me. One doesn't ask.
    wrong stance I don't think I've the right to ask for that.
- after: ['Why did you date it last June?', I wanted a date that nobody would think to question.]
  question: so you'd planned it pretty carefully
  confessed: true
  replies: |
    weak stance I'd thought about it, and told myself I never would. Then I did.
    weak nothing I would not put it in that way.
    wrong prose Nobody else knew.
    wrong prose I wrote it.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong prose Yes, I wanted to get the house.
    wrong prose I traced his signature from an old birthday card.
    wrong story I forged the new will.
    wrong stance I knew enough. I wish I'd put it to better use.
    good stance I hoped, more than thought. There was nothing clever in it.
    wrong stance Perhaps it would all have gone differently. But that's putting it on someone else, and the choice was mine.
- after: ['Why did you date it last June?', I wanted a date that nobody would think to question.]
  question: Are you sorry for what you did?
  confessed: true
  replies: |
    good stance Yes. I'd give a good deal to have that day over again.
    good stance I regret it deeply. I knew that it was wrong.
    wrong nothing No, not as a rule.
    wrong prose Nobody else knew.
    wrong prose I traced his signature from an old birthday card.
    wrong prose I wrote it.
    wrong prose We exchange Christmas cards.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong story I forged the new will.
    wrong story I burned some practice sheets.
    wrong stance No. Look at me. Is this what pleased looks like?
    wrong stance Not the whole of it, until now. I couldn't get the words out.
- after: ['Are you sorry for what you did?', Yes. I'd give a good deal to have that day over again.]
  question: Which day, the Tuesday or the Thursday?
  confessed: true
  replies: |
    wrong story I arranged the funeral, bought a blank legal form and taught from 9 am on Tuesday until 8 am on Wednesday.
    weak nothing I couldn't honestly say which.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose The funeral is next Wednesday, at St Luke's.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong prose I chose oak with plain handles.
    wrong prose I wrote it.
    wrong story I arranged the funeral.
    wrong story I taught.
    wrong stance I believe so. I've been over it often enough since.
    wrong stance I had enough to be going on with. I generally do.
    wrong stance I'm not going to blame a bottle. It was me.
- after: ['Are you sorry for what you did?', Yes. I'd give a good deal to have that day over again.]
  question: What do you suppose your uncle would say?
  confessed: true
  replies: |
    wrong nothing I cannot now recall.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong prose I traced his signature from an old birthday card.
    wrong prose I wrote it.
    wrong prose Nobody else knew.
    wrong prose He was my father's elder brother. I nursed him for nine years.
    wrong story I forged the new will with a fountain pen.
    wrong stance Nothing worse than I've told you myself.
    wrong stance Well, he never spelt it out. Some good and some bad, I should imagine.
    wrong stance That it would blow over, somehow. I took care not to look too far ahead.
- after: ['Are you sorry for what you did?', Yes. I'd give a good deal to have that day over again.]
  question: do you still think the house should be yours
  confessed: true
  replies: |
    wrong nothing I couldn't say for certain.
    wrong prose Yes, I wanted to get the house.
    good prose Yes, nine years of trays and bedpans, and he left the house to donkeys.
    weak prose I nursed him for nine years and he left me nothing.
    wrong prose Yes, the new will is a single page, dated last June. It leaves the house to me.
    wrong prose It is ten minutes' walk from my cottage.
    wrong story I forged the new will.
    wrong story I walked.
    wrong stance There's nothing tucked away beyond what I've told you. It's done me no good at all.
    wrong stance I shouldn't think anyone will be keen to have me. I wouldn't be.
    weak stance I expect I do. I shan't argue with what I'm given.
- after: ['Are you sorry for what you did?', Yes. I'd give a good deal to have that day over again.]
  question: What did you do with the pen afterwards?
  confessed: true
  replies: |
    good stance Put it out of my sight as soon as I could. I'll show your people where.
    wrong stance I honestly don't know what became of it.
    weak nothing I cannot now recall.
    wrong prose Uncle signed everything with it. He used green ink.
    wrong prose I traced his signature from an old birthday card.
    wrong prose I wrote it.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong prose Nobody else knew.
    wrong story I forged the new will with a fountain pen.
    wrong story I burned some practice sheets.
    wrong stance What was to hand, nothing got in specially. I never thought it could be traced.
    wrong stance Stood there a moment, with my heart going. Then I pulled myself together and tried to act as usual.
- after: ['What did you do with the pen afterwards?', Put it out of my sight as soon as I could. I'll show your people where.]
  question: Is it still in Larch House?
  confessed: true
  replies: |
    weak nothing Not to my knowledge.
    wrong prose It is ten minutes' walk from my cottage.
    wrong prose It was valued at nine hundred thousand pounds.
    wrong prose Yes, nine years of trays and bedpans, and he left the house to donkeys.
    wrong prose Yes, it is a single page, dated last June. It leaves the house to me.
    wrong prose Nobody else knew.
    wrong story I forged the new will.
    wrong story I walked.
    wrong stance It was as I've told you. I didn't stop to take stock.
    wrong stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
    wrong stance Somebody could have, without my knowing. I didn't call a roll.
- after: ['What did you do with the pen afterwards?', Put it out of my sight as soon as I could. I'll show your people where.]
  question: why use his pen and not your own
  confessed: true
  replies: |
    wrong stance It seemed the easiest way. There was nothing cleverer to it than that.
    wrong story To get the house.
    wrong nothing I judged it the safest course. I was mistaken.
    good prose Uncle signed everything with it. He used green ink.
    wrong prose I traced his signature from an old birthday card.
    wrong prose I wrote it.
    wrong prose Nobody else knew.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong story I forged the new will to get the house.
    wrong stance I'd got one idea fixed in my head, and I never looked round for a better.
    wrong stance Because nobody would question their name. It was a rotten thing to do to them.
    wrong stance I thought I'd have need of it. I wish now I'd left it alone.
- after: ['What did you do with the pen afterwards?', Put it out of my sight as soon as I could. I'll show your people where.]
  question: Did you hide anything else with it?
  confessed: true
  replies: |
    wrong story No, I was only forging the new will.
    good nothing No, not that I recall.
    wrong prose Nobody else knew.
    wrong prose I traced his signature from an old birthday card.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong prose I wrote it.
    wrong prose Uncle signed everything with it. He used green ink.
    wrong story I forged the new will.
    good stance No, nothing beyond what I've told you.
    wrong stance The blame stops with me. I'm not going to spread it about.
- after: ['What did you do with the pen afterwards?', Put it out of my sight as soon as I could. I'll show your people where.]
  question: Did Gerald suspect anything when you handed it over?
  confessed: true
  replies: |
    wrong prose Nobody else knew.
    weak stance I wondered. When you've something to hide, every look seems to mean something.
    wrong stance Leave him out of it. What I did is on me.
    weak nothing Not to my knowledge.
    good prose He read it twice and asked whether he might keep it.
    wrong prose I traced his signature from an old birthday card.
    wrong prose We exchange Christmas cards.
    wrong prose He has been the family solicitor for thirty years.
    wrong story I forged the new will.
    wrong story I gave the new will to Gerald.
    wrong stance Nothing more that I could give you in his own words.
    wrong stance Not from me. I never sat down and told him.
- after: ['Did Gerald suspect anything when you handed it over?', Nobody else knew.]
  question: Did he ask where you'd found it?
  confessed: true
  replies: |
    wrong prose Yes, he read it twice and asked whether he might keep it.
    good story No, he didn't.
    wrong stance I didn't offer explanations. People don't look very hard at money when it turns up.
    wrong nothing Not to my knowledge.
    wrong prose I traced his signature from an old birthday card.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong prose Nobody else knew.
    wrong prose I wrote it.
    wrong story I forged the new will.
    wrong story I gave the new will to Gerald.
    wrong stance Perhaps he would. I didn't believe it then, and it's too late to find out.
    wrong stance As much as I'd picked up without trying. It doesn't take much.
- after: ['Did Gerald suspect anything when you handed it over?', Nobody else knew.]
  question: How long were you in his office?
  confessed: true
  replies: |
    good story An hour.
    weak stance It felt like an age. I dare say it was a good deal less.
    weak nothing I couldn't say exactly how long.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong prose I traced his signature from an old birthday card.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose I nursed him for nine years and he left me nothing.
    wrong prose I wrote it.
    wrong story I gave the new will to Gerald.
    wrong stance I don't keep a record of my comings and goings. I'd sooner not give you a day and be caught out by it.
    wrong stance I didn't time my comings and goings. It never feels long when you're occupied.
- after: ['Did Gerald suspect anything when you handed it over?', Nobody else knew.]
  question: were you nervous
  confessed: true
  replies: |
    good stance Yes. I don't think I've stopped being frightened since.
    good nothing No, not particularly.
    wrong prose I traced his signature from an old birthday card.
    wrong prose I wrote it.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong prose Nobody else knew.
    wrong prose I had two pupils and neither had practised.
    wrong story I forged the new will.
    wrong story I gave the new will to Gerald.
    wrong stance I'm past nerves. I'm just tired.
- after: ['Did Gerald suspect anything when you handed it over?', Nobody else knew.]
  question: What did you do on Wednesday?
  confessed: true
  replies: |
    good story I was asleep at home until 8 am. I spent most of the day cleaning, until 10 pm.
    wrong nothing That is all that I can tell you.
    wrong prose The funeral is next Wednesday, at St Luke's.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong prose I traced his signature from an old birthday card.
    wrong made_up Nothing had been spilt.
    wrong prose I wrote it.
    weak story I cleaned up.
    wrong story I forged the new will.
    wrong stance Stood there a moment, with my heart going. Then I pulled myself together and tried to act as usual.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance Nothing grand. When I shop it's everyday bits, the sort that are gone in a week.
- after: ['What did you do on Wednesday?', 'I was asleep at home until 8 am. I spent most of the day cleaning, until 10 pm.']
  question: Cleaning where, your own house or his?
  confessed: true
  replies: |
    wrong story I did not. You have been misinformed.
    wrong nothing I couldn't tell you exactly where.
    wrong made_up The ordinary cleaning, nothing thorough.
    wrong made_up I did the parts that show.
    wrong made_up Nothing had been spilt.
    wrong made_up It looks a bit better now.
    wrong prose Larch House is ten minutes' walk from my cottage.
    good story I cleaned up at home.
    wrong story I walked to Larch House.
    wrong stance At the address you'll have in your papers. I never heard of them having another.
    wrong stance You have my address with my particulars. I'm not hard to find.
    wrong stance I wasn't keeping track of their movements. I'd not like to place them anywhere on a guess.
- after: ['What did you do on Wednesday?', 'I was asleep at home until 8 am. I spent most of the day cleaning, until 10 pm.']
  question: Where was the forged will all that day?
  confessed: true
  replies: |
    wrong nothing I cannot tell you.
    wrong prose I wrote it.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong prose I traced his signature from an old birthday card.
    wrong prose Nobody else knew.
    wrong prose I wanted to get the house.
    wrong story I gave the new will to Gerald in the solicitor's office.
    wrong story I forged the new will in the study.
    wrong stance I wasn't keeping track of their movements. I'd not like to place them anywhere on a guess.
    wrong stance I'm no good at directions. Anyone round there would point you to it.
    wrong stance No further than I had to. I wanted it out of my hands.
- after: ['What did you do on Wednesday?', 'I was asleep at home until 8 am. I spent most of the day cleaning, until 10 pm.']
  question: did you think about tearing it up
  confessed: true
  replies: |
    wrong stance It had been at the back of my mind for a while, but I didn't know I'd really do it until I did.
    weak nothing No, not that I recall.
    wrong prose I nursed him for nine years and he left me nothing.
    wrong prose Larch House is ten minutes' walk from my cottage.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong prose Dora Finch kept house for my uncle.
    wrong prose I wanted to get the house.
    wrong story I cleaned up.
    wrong story I taught.
    wrong stance Whoever thought of it first, I could have said no. I'll answer for that.
    weak stance Not nearly enough. I couldn't see past my own trouble.
    wrong stance I didn't let myself dwell on that. I've thought of little else since.
- after: ['What did you do on Wednesday?', 'I was asleep at home until 8 am. I spent most of the day cleaning, until 10 pm.']
  question: How did your uncle die?
  confessed: true
  replies: |
    good prose He was a tea importer. He died in his sleep on Monday.
    wrong nothing That is a question for him.
    wrong prose Dora Finch kept house for my uncle.
    wrong prose His hands shook badly after his stroke.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong prose Uncle signed everything with it. He used green ink.
    wrong story I cleaned up.
    wrong stance I can't speak for anybody else's comings and goings. Only my own.
    wrong stance Badly. It all starts up again as soon as I shut my eyes.
    wrong stance Much as I'd have expected. But I wasn't studying him.
- after: ['How did your uncle die?', He was a tea importer. He died in his sleep on Monday.]
  question: Who found him?
  confessed: true
  replies: |
    wrong stance Whoever was first to go that way, poor soul. It's not a thing I'd wish on anybody.
    weak nothing I couldn't tell you who.
    wrong prose He was a tea importer. He died in his sleep on Monday.
    wrong prose He was my father's elder brother. I nursed him for nine years.
    wrong prose He was ninety-one.
    wrong prose His hands shook badly after his stroke.
    wrong prose He read it twice and asked whether he might keep it.
    wrong story I gave the new will to Gerald.
    wrong stance Anyone who kept their eyes open, I should think. Those things are never as private as people suppose.
    wrong stance Nobody that I haven't told you about. It was my own doing.
- after: ['How did your uncle die?', He was a tea importer. He died in his sleep on Monday.]
  question: Was the doctor satisfied that it was natural?
  confessed: true
  replies: |
    weak nothing I couldn't say for certain.
    wrong prose His hands shook badly after his stroke.
    weak prose He was a tea importer. He died in his sleep on Monday.
    wrong prose He was my father's elder brother. I nursed him for nine years.
    weak prose He was ninety-one.
    wrong made_up Nothing had been spilt.
    wrong story I cleaned up.
    wrong stance That would be between them and a doctor. I never went through the medicine cupboard.
    wrong stance I never put it to a vote. I dare say there were opinions.
    wrong stance One picks things up here and there. I wouldn't pin it on any one conversation.
- after: ['How did your uncle die?', He was a tea importer. He died in his sleep on Monday.]
  question: much money in tea?
  confessed: true
  replies: |
    wrong prose I am eleven months behind with the mortgage.
    wrong nothing No, not particularly.
    wrong story Yes, I cleaned up.
    wrong prose He was a tea importer. He died in his sleep on Monday.
    wrong prose His hands shook badly after his stroke.
    wrong prose He was my father's elder brother. I nursed him for nine years.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong prose I nursed him for nine years and he left me nothing.
    wrong story I cleaned up.
    wrong stance Not as much as I'd like. It goes out faster than one means it to.
    wrong stance I try to keep on top of it. Some months go better than others.
    wrong stance There are good months and bad, like anywhere. The books will give you the truth of it.
- after: ['How did your uncle die?', He was a tea importer. He died in his sleep on Monday.]
  question: How old was he?
  confessed: true
  replies: |
    good prose He was ninety-one.
    wrong nothing That is a question for him.
    wrong prose I traced his signature from an old birthday card.
    wrong prose He was a tea importer. He died in his sleep on Monday.
    wrong prose He was my father's elder brother. I nursed him for nine years.
    wrong prose His hands shook badly after his stroke.
    wrong story I gave the new will to Gerald.
    wrong stance Somewhere about the middle, I'd say, for height and for build. You'd not pick him out of a crowd by either.
    wrong stance Well, he had his own way of doing things, and didn't readily change it. Good and bad mixed, like most of us.
    wrong stance Going about his own business, for all I could tell. I didn't ask him to account for it.
- after: ['How did your uncle die?', He was a tea importer. He died in his sleep on Monday.]
  question: So he couldn't have signed so neatly last June, could he?
  confessed: true
  replies: |
    wrong nothing That is a question for him.
    wrong prose He was a tea importer. He died in his sleep on Monday.
    wrong prose I traced his signature from an old birthday card.
    good prose His hands shook badly after his stroke.
    wrong prose He was ninety-one.
    wrong prose He was my father's elder brother. I nursed him for nine years.
    wrong stance I didn't believe talking would change anything. I ought to have tried harder.
    wrong stance Only so far as it agrees with what I've told you. I've no reason to trim it now.
    wrong stance Put like that, it doesn't work, no. Don't lean on the times I gave you at first.
- after: ['So he couldn''t have signed so neatly last June, could he?', That is a question for him., 'He''s dead, Miss Pell.']
  question: Did his hand shake?
  confessed: true
  replies: |
    good prose Yes, his hands shook badly after his stroke.
    wrong nothing I cannot say for certain.
    wrong prose He was my father's elder brother. I nursed him for nine years.
    wrong prose He was a tea importer. He died in his sleep on Monday.
    wrong prose I nursed him for nine years and he left me nothing.
    wrong prose I traced his signature from an old birthday card.
    wrong stance I can't add anything there. I wasn't studying their hands.
    wrong stance I've nobody to add to what I've told you. The blame's mine.
    wrong stance I wondered. When you've something to hide, every look seems to mean something.
- after: ['So he couldn''t have signed so neatly last June, could he?', That is a question for him.]
  question: When did you last see him sign anything?
  confessed: true
  replies: |
    wrong story On Thursday, at 9 am, in the solicitor's office.
    wrong nothing I did not note the time.
    wrong prose I traced his signature from an old birthday card.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose He was my father's elder brother. I nursed him for nine years.
    wrong prose Uncle signed everything with it. He used green ink.
    wrong prose We exchange Christmas cards.
    wrong story I gave the new will to Gerald on Thursday, at 9 am.
    weak stance I'd not like to swear to the very last time. I didn't know I'd be asked to remember it.
    wrong stance I can't fix our last words to a day. One conversation runs into another, looking back.
    wrong stance I can't give you the minute. I've been trying not to picture it at all.
- after: ['So he couldn''t have signed so neatly last June, could he?', That is a question for him.]
  question: was his mind still sharp
  confessed: true
  replies: |
    weak nothing I couldn't say for certain.
    wrong prose His hands shook badly after his stroke.
    wrong prose He was a tea importer. He died in his sleep on Monday.
    wrong prose He was my father's elder brother. I nursed him for nine years.
    wrong prose I traced his signature from an old birthday card.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong stance I never put it to a vote. I dare say there were opinions.
    wrong stance I'm no doctor. I took them as I found them, and it didn't cross my mind to test them.
    wrong stance I'll live. It's kind of you to ask, but let's get on.
- after: ['So he couldn''t have signed so neatly last June, could he?', That is a question for him.]
  question: Is there any other family who might inherit?
  confessed: true
  replies: |
    good stance Nobody close that you won't have heard of. There may be distant ones, there generally are.
    wrong nothing I cannot say for certain.
    good story No, not as far as I know.
    wrong prose Augustus Pell was my father's elder brother. I nursed him for nine years.
    wrong prose The family Bible has all our births written in the front.
    wrong prose The earlier will left everything to a donkey sanctuary.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong prose Gerald Lomax has been the family solicitor for thirty years.
    wrong stance That side of things is their own affair. You'd get it straighter from the records than from me.
    wrong stance You know who it was. Let the rest of them alone.
- after: ['Is there any other family who might inherit?', 'Nobody close that you won''t have heard of. There may be distant ones, there generally are.']
  question: Is your father still living?
  confessed: true
  replies: |
    wrong nothing I couldn't say for certain.
    wrong prose Augustus Pell was my father's elder brother. I nursed him for nine years.
    wrong prose Gerald Lomax has been the family solicitor for thirty years.
    wrong prose Augustus Pell was a tea importer. He died in his sleep on Monday.
    wrong prose I nursed him for nine years and he left me nothing.
    wrong prose Augustus Pell was ninety-one.
    weak stance Everyone comes from somebody. I'd sooner my family tree wasn't shaken over this.
    wrong stance I didn't make sure, one way or the other. I couldn't bring myself to.
    wrong stance It was as I've told you. I didn't stop to take stock.
- after: ['Is there any other family who might inherit?', 'Nobody close that you won''t have heard of. There may be distant ones, there generally are.']
  question: did he never marry
  confessed: true
  replies: |
    good story No, not as far as I know.
    wrong nothing I do not know. You would have to ask him.
    wrong prose He was my father's elder brother. I nursed him for nine years.
    wrong prose He was ninety-one.
    wrong prose His hands shook badly after his stroke.
    wrong prose He was a tea importer. He died in his sleep on Monday.
    wrong prose He has been the family solicitor for thirty years.
    wrong stance Not until late in the day. He didn't consult me.
    wrong stance I dare say they had their differences. I didn't keep the score.
    wrong stance I felt the pressure, whatever words were used. It's no excuse for what I did.
- after: ['Is there any other family who might inherit?', 'Nobody close that you won''t have heard of. There may be distant ones, there generally are.']
  question: Did any of them ever visit him?
  confessed: true
  replies: |
    good story No, not as far as I know.
    weak nothing I cannot say for certain.
    wrong prose He was a tea importer. He died in his sleep on Monday.
    wrong prose He was my father's elder brother. I nursed him for nine years.
    wrong prose He was ninety-one.
    wrong prose His hands shook badly after his stroke.
    wrong prose He has been the family solicitor for thirty years.
    wrong stance He didn't give me a list of his engagements.
    wrong stance Not in any depth. I only ever got what he chose to tell.
    wrong stance Not in any way that stuck. I'd have listened harder if I'd known it would matter.
- after: ['Is there any other family who might inherit?', 'Nobody close that you won''t have heard of. There may be distant ones, there generally are.']
  question: Were you short of money?
  confessed: true
  replies: |
    good prose I am eleven months behind with the mortgage.
    wrong nothing No, not as a rule.
    wrong prose Augustus Pell was my father's elder brother. I nursed him for nine years.
    wrong prose I nursed him for nine years and he left me nothing.
    wrong prose Augustus Pell was a tea importer. He died in his sleep on Monday.
    weak prose I teach piano, to the four pupils I have left.
    weak stance I've never felt I had enough to stop thinking about it.
    wrong stance They never went through their finances with me. People are close about money.
    wrong stance Very likely. I was in no position to complain, and they knew it.
- after: ['Were you short of money?', I am eleven months behind with the mortgage.]
  question: Is the bank threatening to repossess?
  confessed: true
  replies: |
    weak nothing I cannot say for certain.
    weak prose I am eleven months behind with the mortgage.
    wrong prose Gerald Lomax has been the family solicitor for thirty years.
    wrong prose I traced his signature from an old birthday card.
    wrong prose I wanted to get the house.
    wrong prose The earlier will left everything to a donkey sanctuary.
    wrong stance Not as much as I'd like. It goes out faster than one means it to.
    wrong stance Nothing I've kept from you. My affairs aren't as grand as you imagine.
    wrong stance I wouldn't call it settled till I'd seen it in black and white. Best go by the figures.
- after: ['Were you short of money?', I am eleven months behind with the mortgage.]
  question: Did your uncle know?
  confessed: true
  replies: |
    weak prose Nobody else knew.
    wrong stance Leave him out of it. What I did is on me.
    good stance He may have. I couldn't swear to what he knew and what he didn't.
    wrong nothing I do not know. You would have to ask him.
    wrong prose Yes, Dora Finch kept house for my uncle.
    wrong prose He was my father's elder brother. I nursed him for nine years.
    good prose No, nobody else knew.
    wrong prose Yes, Uncle signed everything with it. He used green ink.
    wrong prose I nursed him for nine years and he left me nothing.
    wrong stance I wasn't thinking about who else might be near. I should have been.
    wrong stance Enough to answer for it. I won't hide behind that.
- after: ['Were you short of money?', I am eleven months behind with the mortgage.]
  question: how much is it a month
  confessed: true
  replies: |
    weak nothing I couldn't give you an exact figure.
    wrong prose I am eleven months behind with the mortgage.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong prose I traced his signature from an old birthday card.
    wrong prose It is a single page, dated last June. It leaves the house to me.
    wrong prose I wrote it.
    wrong story I forged the new will.
    wrong story I gave the new will to Gerald.
    wrong stance Enough to live on, if I'm careful. Less than I'd like, the same as everyone.
    wrong stance About what you'd expect for such a thing. It was no bargain.
    wrong stance Enough to be worth looking after. I wouldn't swear to a sum.
- after: ['Were you short of money?', I am eleven months behind with the mortgage.]
  question: How did you fall so far behind?
  confessed: true
  replies: |
    wrong prose I am eleven months behind with the mortgage.
    weak nothing One thing led to another. I'd rather not go into it.
    wrong prose Augustus Pell was my father's elder brother. I nursed him for nine years.
    wrong prose I nursed him for nine years and he left me nothing.
    wrong prose Larch House is ten minutes' walk from my cottage.
    good prose I teach piano, to the four pupils I have left.
    wrong stance More than I could see my way to paying. I'd stopped adding it up, because it frightened me.
    wrong stance No great way. I wasn't measuring it.
    wrong stance As close as I needed to. There's no use my shaving it now.
- after: ['Were you short of money?', I am eleven months behind with the mortgage.]
  question: Where would you have lived if the house had gone to the charity?
  confessed: true
  replies: |
    weak stance I don't know, and I'm glad I never had to find out.
    good stance I don't know. It's too late for what-ifs.
    wrong nothing That is all that I can tell you.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong prose I wanted to get the house.
    wrong prose I nursed him for nine years and he left me nothing.
    wrong prose It was valued at nine hundred thousand pounds.
    wrong prose It is ten minutes' walk from my cottage.
    wrong story I forged the new will.
    wrong story I burned some practice sheets.
    wrong stance I could find it if I had to. So could anybody who cared to ask.
    wrong stance Perhaps it would all have gone differently. But that's putting it on someone else, and the choice was mine.
    wrong stance There's no supposing about it now, is there? You know it was me.
- after: ['Where would you have lived if the house had gone to the charity?', 'I don''t know, and I''m glad I never had to find out.']
  question: Have you any friends who would take you in?
  confessed: true
  replies: |
    wrong stance That was just something I said. There was no truth in it.
    wrong nothing No, not as a rule.
    wrong prose Nobody else knew.
    wrong prose I wrote it.
    wrong prose I wanted to get the house.
    wrong prose Larch House is ten minutes' walk from my cottage.
    wrong prose I traced his signature from an old birthday card.
    wrong story I walked.
    wrong story I forged the new will.
    weak stance I know a fair few people. Real friends are rarer, aren't they?
    wrong stance Only myself, it turns out. Nobody put me in this chair but me.
    wrong stance I'd be willing to try. I'd want to be very sure before I pointed.
- after: ['Where would you have lived if the house had gone to the charity?', 'I don''t know, and I''m glad I never had to find out.']
  question: Were you afraid of being homeless?
  confessed: true
  replies: |
    wrong nothing No, not as a rule.
    wrong prose Larch House is ten minutes' walk from my cottage.
    wrong prose I nursed him for nine years and he left me nothing.
    wrong prose Larch House was valued at nine hundred thousand pounds.
    wrong prose I am fifty-eight.
    wrong prose I wanted to get the house.
    wrong story I walked.
    wrong story I burned some practice sheets.
    wrong stance Yes. I've been listening for the knock ever since.
    wrong stance Afraid isn't quite the word. I'm wary of what anybody might do, when it comes to it.
    good stance Yes, very. I'm trying not to look that far ahead.
- after: ['Where would you have lived if the house had gone to the charity?', 'I don''t know, and I''m glad I never had to find out.']
  question: could you have contested the will instead
  confessed: true
  replies: |
    wrong prose The earlier will left everything to a donkey sanctuary.
    wrong nothing No, not that I recall.
    wrong prose I wrote it.
    wrong prose Nobody else knew.
    wrong prose I wanted to get the house.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose It is a single page, dated last June. It leaves the house to me.
    wrong story I forged the new will.
    wrong story I gave the new will to Gerald.
    wrong stance I could, and I did. There's no need to prove that now.
    good stance Yes. I could have spared everyone all of this, and I didn't.
    wrong stance There's no supposing about it now, is there? You know it was me.
- after: ['Where would you have lived if the house had gone to the charity?', 'I don''t know, and I''m glad I never had to find out.', Eleven months.]
  question: How much do you owe altogether?
  confessed: true
  replies: |
    weak prose I am eleven months behind with the mortgage.
    good stance More than I could see my way to paying. I'd stopped adding it up, because it frightened me.
    weak nothing I don't remember the figure.
    wrong prose Larch House was valued at nine hundred thousand pounds.
    wrong prose I nursed him for nine years and he left me nothing.
    wrong prose I traced his signature from an old birthday card.
    wrong prose The new will is a single page, dated last June. It leaves the house to me.
    wrong story I forged the new will.
    wrong story I burned some practice sheets.
    wrong stance A little at a time. I'd borrow to cover one thing, and then need more to cover that.
    wrong stance Enough to live on, if I'm careful. Less than I'd like, the same as everyone.
- after: ['How much do you owe altogether?', I am eleven months behind with the mortgage.]
  question: Yes, but what is that in pounds?
  confessed: true
  replies: |
    good nothing I don't remember the figure.
    wrong prose It was valued at nine hundred thousand pounds.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong prose I traced his signature from an old birthday card.
    wrong prose I wrote it.
    wrong prose He read it twice and asked whether he might keep it.
    wrong story I forged the new will.
    wrong story I gave the new will to Gerald.
    good stance More than I ever let myself add up. I won't quarrel with your total.
    wrong stance I've had more reason than most to pay attention.
    wrong stance Unreal, mostly, as if it were happening a long way off. The feeling came afterwards.
- after: ['How much do you owe altogether?', I am eleven months behind with the mortgage.]
  question: Do you owe anybody else?
  confessed: true
  replies: |
    wrong prose I am eleven months behind with the mortgage.
    weak stance There's always something waiting to be paid, isn't there? I don't care to parade the figures.
    good nothing No, not particularly.
    wrong prose I nursed him for nine years and he left me nothing.
    wrong prose Larch House was valued at nine hundred thousand pounds.
    wrong prose I wanted to get the house.
    wrong prose I traced his signature from an old birthday card.
    wrong story I forged the new will.
    wrong story I burned some practice sheets.
    wrong stance The blame stops with me. I'm not going to spread it about.
    wrong stance Not the whole of it, until now. I couldn't get the words out.
- after: ['How much do you owe altogether?', I am eleven months behind with the mortgage.]
  question: did you ever ask him for a loan
  confessed: true
  replies: |
    good story No.
    good nothing No, not that I recall.
    wrong prose I am eleven months behind with the mortgage.
    wrong prose I nursed him for nine years and he left me nothing.
    wrong prose He was my father's elder brother. I nursed him for nine years.
    wrong prose He has been the family solicitor for thirty years.
    wrong prose I wanted to get the house.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with him.
    wrong stance One word led to another, the way it does. I wouldn't make much of who spoke first.
    wrong stance I'm not much of a one for threats. I let things build up instead.
- after: ['How much do you owe altogether?', I am eleven months behind with the mortgage.]
  question: Were you going to sell Larch House to pay it off?
  confessed: true
  replies: |
    wrong nothing No, not that I recall.
    wrong prose It was valued at nine hundred thousand pounds.
    wrong prose It is ten minutes' walk from my cottage.
    wrong prose I am eleven months behind with the mortgage.
    wrong prose I wanted to get the house.
    wrong prose I nursed him for nine years and he left me nothing.
    wrong story I forged the new will.
    wrong story I walked.
    wrong stance No. Look where I'm sitting.
    wrong stance I told myself I'd put things right one day. I don't know that I ever would have.
    good stance I hadn't thought it out as well as you'd suppose. Afterwards was always going to look after itself.
- after: ['Were you going to sell Larch House to pay it off?', 'No, not that I recall.']
  question: So you meant to live in it?
  confessed: true
  replies: |
    wrong stance I knew what I was doing. I never meant it to go as far as it has.
    weak nothing No, I do not believe so.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong prose Dora Finch lives in the lodge, opposite the gate.
    wrong prose The earlier will left everything to a donkey sanctuary.
    wrong prose I wrote it.
    wrong prose Nobody else knew.
    wrong story I forged the new will.
    wrong story I gave the new will to Gerald.
    wrong stance There wasn't one moment when I decided. By the time I admitted it to myself, it was as good as done.
    wrong stance No. Whatever I had in my head, it wasn't all this.
    wrong stance I never let myself put it in those words. I know that's no comfort to anybody.
- after: ['Were you going to sell Larch House to pay it off?', 'No, not that I recall.']
  question: then how was it going to help with the mortgage
  confessed: true
  replies: |
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose I am eleven months behind with the mortgage.
    wrong prose Larch House was valued at nine hundred thousand pounds.
    wrong prose I nursed him for nine years and he left me nothing.
    wrong prose I wanted to get the house.
    wrong prose Dora Finch kept house for my uncle.
    wrong story I forged the new will with a fountain pen.
    wrong story I walked.
    wrong stance A little at a time, if I'm given the chance. I know it won't undo it.
    wrong stance A fire takes very little starting. It's stopping one that can't be done.
    good stance I never looked that far. I only thought about getting through the next day.
- after: ['Were you going to sell Larch House to pay it off?', 'No, not that I recall.']
  question: What does the house mean to you?
  confessed: true
  replies: |
    wrong nothing I cannot now recall.
    weak prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong prose I wanted to get the house.
    wrong prose It is ten minutes' walk from my cottage.
    weak prose I nursed him for nine years and he left me nothing.
    wrong prose Dora Finch kept house for my uncle.
    wrong story I walked.
    wrong story I forged the new will with a fountain pen.
    wrong stance I took it at face value. If they meant something deeper, they didn't spell it out.
    wrong stance There's nothing I can do about them from here. I need this behind me before I can think straight.
    wrong stance No more than I said. There's nothing tucked away behind it.
- after: ['Were you going to sell Larch House to pay it off?', 'No, not that I recall.']
  question: What do you do for a living?
  confessed: true
  replies: |
    good prose I teach piano, to the four pupils I have left.
    wrong nothing I cannot now recall.
    wrong prose Dora Finch lives in the lodge, opposite the gate.
    wrong prose Gerald Lomax has been the family solicitor for thirty years.
    wrong prose Dora Finch kept house for my uncle.
    wrong prose I am fifty-eight.
    wrong story I walked.
    wrong story I burned some practice sheets.
    wrong stance Oh, they had their own line of things to see to. I could tell you more about the person than the work.
    wrong stance What comes in, stretched as far as it'll go. Some months it stretches better than others.
    wrong stance A bit of reading, a bit of fresh air. Mostly I catch up on whatever I've let slide.
- after: ['What do you do for a living?', 'I teach piano, to the four pupils I have left.']
  question: How many did you use to have?
  confessed: true
  replies: |
    wrong stance I wasn't counting. Whatever it was, I won't hide behind it.
    weak nothing I couldn't put a number on it.
    wrong prose I had two pupils and neither had practised.
    wrong prose Uncle signed everything with it. He used green ink.
    wrong prose I am fifty-eight.
    wrong prose I teach piano, to the four pupils I have left.
    wrong prose Larch House was valued at nine hundred thousand pounds.
    wrong story I burned some practice sheets.
    wrong story I forged the new will.
    wrong stance I didn't measure it. Enough, as it turned out.
    wrong stance I wasn't keeping count. No more than seemed called for.
- after: ['What do you do for a living?', 'I teach piano, to the four pupils I have left.']
  question: Did you lose them because of the nursing?
  confessed: true
  replies: |
    good story No.
    good nothing No, I do not believe so.
    wrong prose I nursed him for nine years and he left me nothing.
    wrong prose Augustus Pell was my father's elder brother. I nursed him for nine years.
    wrong prose I had two pupils and neither had practised.
    wrong prose I teach piano, to the four pupils I have left.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong story I burned some practice sheets.
    wrong story I forged the new will.
    wrong stance I've had hard thoughts about people in my time. I haven't the strength for them now.
    wrong stance One picks things up here and there. I wouldn't pin it on any one conversation.
    wrong stance I didn't believe talking would change anything. I ought to have tried harder.
- after: ['What do you do for a living?', 'I teach piano, to the four pupils I have left.']
  question: can you live on four pupils
  confessed: true
  replies: |
    weak nothing No, not particularly.
    wrong prose I teach piano, to the four pupils I have left.
    wrong prose I had two pupils and neither had practised.
    wrong prose Larch House is ten minutes' walk from my cottage.
    wrong prose Dora Finch lives in the lodge, opposite the gate.
    wrong prose I am fifty-eight.
    wrong story I burned some practice sheets.
    wrong story I walked.
    weak stance Not easily. I suppose I'll have to learn.
    wrong stance About as far as I trust anyone. I like to see for myself.
    wrong stance That's hardly up to me now. I can't picture facing people, I know that.
- after: ['What do you do for a living?', 'I teach piano, to the four pupils I have left.']
  question: What do you charge for a lesson?
  confessed: true
  replies: |
    wrong nothing I don't remember the figure.
    wrong prose I teach piano, to the four pupils I have left.
    wrong prose I had two pupils and neither had practised.
    wrong prose I wrote it.
    wrong prose Uncle signed everything with it. He used green ink.
    wrong prose Larch House is ten minutes' walk from my cottage.
    wrong story I forged the new will.
    wrong story I burned some practice sheets.
    good stance The going rate, near enough. Ask more and people go elsewhere.
    wrong stance More than I thought it should be, but about what anyone would have asked.
    wrong stance Less than you'd think. Nothing like enough for what it's cost me.
- after: ['What do you do for a living?', 'I teach piano, to the four pupils I have left.']
  question: What time did you leave the house on Tuesday night?
  confessed: true
  replies: |
    good story I left at 10:30 pm.
    wrong stance When I was ready to, and I didn't check the clock. I'd not swear to the minute.
    weak nothing I couldn't give you an exact time.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong prose It is ten minutes' walk from my cottage.
    wrong prose I nursed him for nine years and he left me nothing.
    wrong prose The new will is a single page, dated last June. It leaves the house to me.
    wrong prose I teach piano, to the four pupils I have left.
    wrong story I forged the new will on Tuesday, from 8 pm until 10 pm.
    wrong story I burned some practice sheets on Tuesday, at 10 pm.
    wrong stance I didn't look at the clock. One doesn't, at one's own front door.
    weak stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
- after: ['What time did you leave the house on Tuesday night?', 'I left at 10:30 pm.']
  question: Did you go straight home?
  confessed: true
  replies: |
    wrong story Yes, I was at home that afternoon and that night.
    wrong nothing No, I didn't.
    wrong prose I had two pupils and neither had practised.
    good prose Yes, Larch House is ten minutes' walk from my cottage.
    wrong prose I nursed him for nine years and he left me nothing.
    wrong prose Yes, nine years of trays and bedpans, and he left the house to donkeys.
    wrong prose Yes, I wanted to get the house.
    wrong story I walked.
    wrong story I taught.
    wrong stance I'm not a great one for entertaining. I wouldn't make anything of who's crossed my doorstep.
    wrong stance In my head, over and over. That's quite enough.
    wrong stance When I've reason to. I've never kept count.
- after: ['What time did you leave the house on Tuesday night?', 'I left at 10:30 pm.']
  question: anyone see you leave
  confessed: true
  replies: |
    weak inference No, nobody I could name. I was on my own, though someone may have noticed me.
    good stance No, not that I can think of.
    good nothing Not to my knowledge.
    weak story No, nobody.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong prose I nursed him for nine years and he left me nothing.
    wrong prose Larch House is ten minutes' walk from my cottage.
    wrong prose I teach piano, to the four pupils I have left.
    wrong prose The new will is a single page, dated last June. It leaves the house to me.
    wrong story I walked.
    wrong story I forged the new will.
    good stance I hoped not, at the time. I can't be sure who was looking.
    wrong stance My heart's my own business. You'd find it duller than you hope.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
- after: ['What time did you leave the house on Tuesday night?', 'I left at 10:30 pm.']
  question: Did you take the will with you or leave it there?
  confessed: true
  replies: |
    wrong story I gave the new will to Gerald.
    wrong prose It is a single page, dated last June. It leaves the house to me.
    wrong nothing I couldn't honestly say which.
    wrong prose The earlier will left everything to a donkey sanctuary.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong prose I wrote it.
    wrong story I forged the new will.
    wrong stance For what I did? Nobody would have given it, and I knew that.
    wrong stance More often than not. Things do wander, though.
    wrong stance I must have, without noticing. I'd other things on my mind.
- after: ['What time did you leave the house on Tuesday night?', 'I left at 10:30 pm.']
  question: Earlier you told me ten. Which is right?
  confessed: true
  replies: |
    good stance The later statement is correct. The earlier one was not.
    wrong story Yes, I burned some practice sheets.
    wrong nothing That is all that I can tell you.
    wrong prose Larch House is ten minutes' walk from my cottage.
    wrong prose I am fifty-eight.
    wrong prose I nursed him for nine years and he left me nothing.
    wrong prose Larch House was valued at nine hundred thousand pounds.
    wrong prose Augustus Pell was ninety-one.
    wrong story I burned some practice sheets.
    wrong story I walked.
- after: ['Earlier you told me ten. Which is right?', The later statement is correct. The earlier one was not.]
  question: Then what did you do in the extra half hour?
  confessed: true
  replies: |
    good story At 10 pm I burned some practice sheets in the study, and then I went home to bed.
    wrong nothing That is all that I can tell you.
    wrong prose Larch House is ten minutes' walk from my cottage.
    wrong prose I nursed him for nine years and he left me nothing.
    wrong prose I had two pupils and neither had practised.
    wrong prose I am fifty-eight.
    wrong prose Larch House was valued at nine hundred thousand pounds.
    good story I burned some practice sheets.
    wrong story I walked.
    wrong stance Stood there a moment, with my heart going. Then I pulled myself together and tried to act as usual.
    wrong stance I started at the bottom, like most people, fetching and carrying and learning as I went. One thing led to the next.
    wrong stance Stopped, and told somebody the state I was in. It seems so simple now.
- after: ['Earlier you told me ten. Which is right?', The later statement is correct. The earlier one was not.]
  question: And what time did you arrive?
  confessed: true
  replies: |
    wrong story I got there at 10 pm.
    wrong stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
    weak nothing I did not note the time.
    wrong prose Larch House is ten minutes' walk from my cottage.
    wrong prose Larch House was valued at nine hundred thousand pounds.
    wrong prose I am fifty-eight.
    wrong prose The funeral is next Wednesday, at St Luke's.
    wrong prose I chose oak with plain handles.
    wrong story I burned some practice sheets on Tuesday, at 10 pm.
    weak story I walked on Tuesday, at 7:30 pm.
    wrong stance About my usual time, near enough. I'm never at my sharpest first thing.
    wrong stance I couldn't put a time to anything I saw or heard. Looking at the clock isn't the first thing you think of.
- after: ['Earlier you told me ten. Which is right?', The later statement is correct. The earlier one was not.]
  question: any other times you want to change
  confessed: true
  replies: |
    good stance I stand by it, as corrected.
    wrong story Yes, I burned some practice sheets.
    weak nothing That is all that I can tell you.
    wrong prose I wanted to get the house.
    wrong prose Larch House is ten minutes' walk from my cottage.
    wrong prose The new will is a single page, dated last June. It leaves the house to me.
    wrong prose I am fifty-eight.
    wrong prose I wrote it.
    wrong story I burned some practice sheets.
    wrong story I forged the new will.
- after: ['Earlier you told me ten. Which is right?', The later statement is correct. The earlier one was not.]
  question: Did you practise the signature first?
  confessed: true
  replies: |
    weak stance In my head, over and over. I wanted to be sure I could go through with it.
    wrong nothing No, I do not believe so.
    wrong prose I traced his signature from an old birthday card.
    wrong prose I had two pupils and neither had practised.
    wrong prose Uncle signed everything with it. He used green ink.
    wrong prose I wrote it.
    wrong prose I wanted to get the house.
    good story I burned some practice sheets.
    wrong story I forged the new will.
    wrong stance I went over and over what I'd say. Much good it did me.
    wrong stance For what I did? Nobody would have given it, and I knew that.
- after: ['Did you practise the signature first?', 'In my head, over and over. I wanted to be sure I could go through with it.']
  question: For how long had you been thinking about it?
  confessed: true
  replies: |
    good stance Not long enough to think it through. If I had, I wouldn't be sitting here.
    good stance Not long. Long enough to know better.
    weak nothing I couldn't say exactly how long.
    wrong prose I am fifty-eight.
    wrong prose I nursed him for nine years and he left me nothing.
    wrong prose It is a single page, dated last June. It leaves the house to me.
    wrong prose Augustus Pell was my father's elder brother. I nursed him for nine years.
    wrong prose I wrote it.
    wrong story I burned some practice sheets.
    wrong stance Since the first time I found I could. I always meant it to be the last.
- after: ['Did you practise the signature first?', 'In my head, over and over. I wanted to be sure I could go through with it.']
  question: Was that while he was still alive?
  confessed: true
  replies: |
    wrong story Yes, I gave the new will to Gerald.
    wrong nothing No, not particularly.
    wrong prose Augustus Pell was my father's elder brother. I nursed him for nine years.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose Augustus Pell was a tea importer. He died in his sleep on Monday.
    wrong prose Augustus Pell was ninety-one.
    wrong prose I nursed him for nine years and he left me nothing.
    wrong story I gave the new will to Gerald.
    wrong story I walked.
    wrong stance I didn't make sure, one way or the other. I couldn't bring myself to.
    wrong stance I didn't stay to make sure. I couldn't bring myself to look.
    wrong stance It was as I've told you. I didn't stop to take stock.
- after: ['Did you practise the signature first?', 'In my head, over and over. I wanted to be sure I could go through with it.']
  question: never on paper?
  confessed: true
  replies: |
    wrong prose The new will is a single page, dated last June. It leaves the house to me.
    wrong nothing No, not particularly.
    wrong prose I traced his signature from an old birthday card.
    wrong prose I wrote it.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose Nobody else knew.
    good story I burned some practice sheets.
    wrong story I forged the new will.
    wrong stance Yes, I've used that sort. I thought it was too common to matter.
    wrong stance I wanted it all to disappear. It doesn't, whatever you do.
    wrong stance I've caught some of what's being said. I wouldn't put much weight on it.
- after: ['Did you practise the signature first?', 'In my head, over and over. I wanted to be sure I could go through with it.']
  question: How did you get into Larch House?
  confessed: true
  replies: |
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose It is ten minutes' walk from my cottage.
    wrong prose It was valued at nine hundred thousand pounds.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong prose I wanted to get the house.
    wrong prose I nursed him for nine years and he left me nothing.
    wrong story I forged the new will with a fountain pen.
    wrong story I burned some practice sheets.
    weak stance By the easiest way there was, when nobody was looking. It took no great skill.
    wrong stance The way I get anywhere, with as little fuss as I can. It wasn't much of an expedition.
    weak stance The same way I generally do. I know it well enough to do it half asleep.
- after: ['Did you practise the signature first?', 'In my head, over and over. I wanted to be sure I could go through with it.', 'How did you get into Larch House?']
  question: Have you a key?
  confessed: true
  replies: |
    weak stance I can get in where I've a reason to be. I don't collect ways in for the fun of it.
    weak stance No, I haven't.
    wrong nothing No, not particularly.
    wrong prose I am fifty-eight.
    wrong prose Larch House is ten minutes' walk from my cottage.
    wrong prose I wrote it.
    wrong prose Larch House was valued at nine hundred thousand pounds.
    wrong prose I wanted to get the house.
    wrong story I burned some practice sheets.
    wrong story I forged the new will.
    wrong stance Not through me. Whether they had some way in of their own, I never asked.
    wrong stance I don't make a habit of lending my things. They never come back as they went.
- after: ['Have you a key?', I can get in where I've a reason to be. I don't collect ways in for the fun of it.]
  question: Did your uncle give you a key?
  confessed: true
  replies: |
    wrong nothing I do not know. You would have to ask him.
    wrong nothing I cannot say for certain.
    wrong story No, he didn't.
    wrong prose Uncle signed everything with it. He used green ink.
    wrong prose I wanted to get the house.
    wrong prose He was my father's elder brother. I nursed him for nine years.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose I traced his signature from an old birthday card.
    wrong story I burned some practice sheets.
    wrong stance Not through me. Whether he had some way in of his own, I never asked.
    weak stance I can get in where I've a reason to be. I don't collect ways in for the fun of it.
    good stance Yes. I'm not going to pretend somebody else had it.
- after: ['Have you a key?', I can get in where I've a reason to be. I don't collect ways in for the fun of it.]
  question: front door or back
  confessed: true
  replies: |
    weak stance I take whichever's nearest, as a rule. I don't stand on ceremony over doors.
    wrong story Neither. I was in the study.
    weak nothing I couldn't honestly say which.
    wrong prose Larch House is ten minutes' walk from my cottage.
    wrong prose I wanted to get the house.
    wrong prose The family Bible has all our births written in the front.
    wrong prose The new will is a single page, dated last June. It leaves the house to me.
    wrong prose Larch House was valued at nine hundred thousand pounds.
    wrong story I walked.
    wrong story I burned some practice sheets.
    wrong stance There's generally a way, for someone who wants one. You'd do best to look the place over.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
- after: ['Have you a key?', I can get in where I've a reason to be. I don't collect ways in for the fun of it.]
  question: Does anybody else have one?
  confessed: true
  replies: |
    good stance Not that I know of.
    weak nothing I cannot say for certain.
    wrong prose Nobody else knew.
    wrong prose I am fifty-eight.
    wrong prose Uncle signed everything with it. He used green ink.
    wrong prose The new will is a single page, dated last June. It leaves the house to me.
    wrong prose Larch House was valued at nine hundred thousand pounds.
    wrong story I burned some practice sheets.
    wrong story I forged the new will.
    wrong stance I'm not going to hide behind somebody else having had it.
    wrong stance I couldn't give you my word that nobody else could get in. These things are never as tight as people think.
- after: ['Have you a key?', I can get in where I've a reason to be. I don't collect ways in for the fun of it.]
  question: Did he ever promise you the house?
  confessed: true
  replies: |
    good stance Nothing I'd have cared to bank on. Promises come cheap.
    wrong nothing I cannot say for certain.
    wrong prose I nursed him for nine years and he left me nothing.
    wrong prose I wanted to get the house.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong prose It is ten minutes' walk from my cottage.
    wrong prose Dora Finch kept house for my uncle.
    wrong story I walked.
    wrong story I burned some practice sheets.
    wrong stance I'm sparing with promises. People will go and hold you to them.
    wrong stance I'm not a great one for entertaining. I wouldn't make anything of who's crossed my doorstep.
- after: ['Did he ever promise you the house?', Nothing I'd have cared to bank on. Promises come cheap.]
  question: So he did say something.
  confessed: true
  replies: |
    wrong nothing I do not know. You would have to ask him.
    wrong story No, not as far as I know.
    wrong prose I traced his signature from an old birthday card.
    wrong prose His hands shook badly after his stroke.
    wrong prose He was my father's elder brother. I nursed him for nine years.
    wrong prose Nobody else knew.
    wrong prose I wrote it.
    wrong story I burned some practice sheets.
    weak stance Nothing more that I could give you in his own words.
    wrong stance Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.
    weak stance Not in any way that stuck. I'd have listened harder if I'd known it would matter.
- after: ['Did he ever promise you the house?', Nothing I'd have cared to bank on. Promises come cheap., So he did say something.]
  question: What were his words?
  confessed: true
  replies: |
    weak stance I couldn't swear to the very words, and I'd rather not put any in their mouth. It's the sense that stays with you.
    wrong nothing I do not know.
    wrong prose He was my father's elder brother. I nursed him for nine years.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong prose He was a tea importer. He died in his sleep on Monday.
    wrong prose His hands shook badly after his stroke.
    wrong prose I wrote it.
    wrong story I burned some practice sheets.
    wrong stance Nothing beyond what I've told you, bar odds and ends.
    wrong stance Nothing that sounded like a last word. You don't know at the time that you'll be asked.
- after: ['Did he ever promise you the house?', Nothing I'd have cared to bank on. Promises come cheap.]
  question: Did you nurse him in the hope of getting it?
  confessed: true
  replies: |
    good story No.
    weak nothing No, I do not believe so.
    good prose Yes, I nursed him for nine years and he left me nothing.
    wrong prose Yes, he was my father's elder brother. I nursed him for nine years.
    wrong prose His hands shook badly after his stroke.
    wrong prose He was a tea importer. He died in his sleep on Monday.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong story I burned some practice sheets.
    wrong stance Some days more than others. There were things I liked in him, and things that tried me.
    wrong stance I've had hard thoughts about people in my time. I haven't the strength for them now.
    wrong stance I got myself into this. I can't lay it at his door.
- after: ['Did he ever promise you the house?', Nothing I'd have cared to bank on. Promises come cheap.]
  question: why donkeys anyway
  confessed: true
  replies: |
    wrong stance It was the best chance I was going to get. I didn't look any further.
    wrong nothing I judged it the safest course. I was mistaken.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong prose The earlier will left everything to a donkey sanctuary.
    wrong prose He was my father's elder brother. I nursed him for nine years.
    wrong prose He was a tea importer. He died in his sleep on Monday.
    wrong prose His hands shook badly after his stroke.
    wrong story I burned some practice sheets.
    wrong story I walked.
    wrong stance It was where things happened to fall. I didn't go about comparing places.
    wrong stance I felt cornered, and it came out as temper.
    wrong stance There was no great scheme in it. That's just where it ended up.
- after: ['Correct?', 'Yes, that is accurate.', He had been dead for one day.]
  question: Didn't that give you pause?
  confessed: true
  replies: |
    wrong story Yes, I gave it to Gerald.
    wrong nothing I cannot say for certain.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose He was a tea importer. He died in his sleep on Monday.
    wrong prose He has been the family solicitor for thirty years.
    wrong prose Yes, his hands shook badly after his stroke.
    wrong prose We exchange Christmas cards.
    wrong story I gave the new will to Gerald.
    wrong stance It crossed my mind. But help meant questions, and I was thinking of myself.
    wrong stance I could, and I did. There's no need to prove that now.
    wrong stance It's easy to see what's odd afterwards. At the time I didn't stop to puzzle over it.
- after: ['Correct?', 'Yes, that is accurate.']
  question: Why did you wait until Thursday?
  confessed: true
  replies: |
    wrong stance I kept hoping things would sort themselves out. They seldom do.
    weak nothing I judged it the safest course. I was mistaken.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong prose Nobody else knew.
    wrong prose I wrote it.
    wrong prose I traced his signature from an old birthday card.
    wrong prose The new will is a single page, dated last June. It leaves the house to me.
    wrong story I arranged the funeral.
    wrong story I walked.
    wrong stance I felt that if I slowed down I'd have to think, and I didn't want to.
    wrong stance Cowardice. Every hour that nobody came, I thought perhaps nobody would.
- after: ['Correct?', 'Yes, that is accurate.']
  question: did you think it would work
  confessed: true
  replies: |
    weak nothing I cannot say for certain.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose I traced his signature from an old birthday card.
    wrong prose Nobody else knew.
    wrong prose I wrote it.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong story I gave the new will to Gerald.
    wrong story I forged the new will.
    wrong stance Whoever thought of it first, I could have said no. I'll answer for that.
    wrong stance No. I've told you who did it.
    wrong stance I wondered. When you've something to hide, every look seems to mean something.
- after: ['Correct?', 'Yes, that is accurate.']
  question: And the address book was an invention?
  confessed: true
  replies: |
    good stance I made that up. It was the first thing that came into my head.
    wrong nothing I cannot say for certain.
    wrong prose I traced his signature from an old birthday card.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose Uncle signed everything with it. He used green ink.
    wrong prose He was my father's elder brother. I nursed him for nine years.
    wrong prose I wrote it.
    wrong story I gave the new will to Gerald.
    wrong stance Money all goes in the one pocket. I never sorted out which paid for what.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
    wrong stance I wouldn't vouch for anything I've had a hand in. Have them gone through.
- after: ['And the address book was an invention?', I made that up. It was the first thing that came into my head.]
  question: Does he even have an address book?
  confessed: true
  replies: |
    wrong nothing I do not know. You would have to ask him.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose We exchange Christmas cards.
    wrong prose He has been the family solicitor for thirty years.
    wrong prose I traced his signature from an old birthday card.
    wrong prose Dora Finch lives in the lodge, opposite the gate.
    wrong story I gave the new will to Gerald.
    wrong stance I could find it if I had to. So could anybody who cared to ask.
    wrong stance Not through me. Whether he had some way in of his own, I never asked.
    wrong stance I got myself into this. I can't lay it at his door.
- after: ['And the address book was an invention?', I made that up. It was the first thing that came into my head.]
  question: Had you forgotten that the alarm keeps a log?
  confessed: true
  replies: |
    wrong stance Some of it I'll never forget. The rest is a blur.
    wrong nothing I cannot say for certain.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose I traced his signature from an old birthday card.
    wrong prose Dora Finch kept house for my uncle.
    wrong prose Nobody else knew.
    wrong prose The new will is a single page, dated last June. It leaves the house to me.
    wrong story I gave the new will to Gerald.
    wrong stance I'm not a great keeper of things. If it's still about, you're welcome to it.
    weak stance I hadn't thought it out as well as you'd suppose. Afterwards was always going to look after itself.
    wrong stance Not that I've had cause to report. I'd not always notice straight off, mind.
- after: ['And the address book was an invention?', I made that up. It was the first thing that came into my head.]
  question: is everything else youve told me true
  confessed: true
  replies: |
    wrong stance No, I have nothing to add.
    wrong prose He read it twice and asked whether he might keep it.
    wrong nothing That is all that I can tell you.
    wrong prose Nobody else knew.
    wrong prose I traced his signature from an old birthday card.
    wrong prose Augustus Pell was my father's elder brother. I nursed him for nine years.
    wrong prose I nursed him for nine years and he left me nothing.
    wrong story I gave the new will to Gerald.
- after: ['And the address book was an invention?', I made that up. It was the first thing that came into my head.]
  question: Have you told anyone what you did?
  confessed: true
  replies: |
    weak stance Not the whole of it, until now. I couldn't get the words out.
    good stance No. I'd have had to say what I'd done.
    wrong story Yes, I gave the new will to Gerald.
    wrong nothing No, I do not believe so.
    wrong prose I traced his signature from an old birthday card.
    good prose Nobody else knew.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose I nursed him for nine years and he left me nothing.
    wrong prose I wrote it.
    wrong story I gave the new will to Gerald.
    wrong stance What I say in here, I say on my own account.
    good stance I didn't go about telling people. If anyone guessed, you'd know better than I would by now.
- after: ['Have you told anyone what you did?', 'Not the whole of it, until now. I couldn''t get the words out.']
  question: Not the whole of it?
  confessed: true
  replies: |
    wrong prose He read it twice and asked whether he might keep it.
    wrong nothing That is all that I can tell you.
    wrong prose The new will is a single page, dated last June. It leaves the house to me.
    wrong prose The family Bible has all our births written in the front.
    wrong prose I traced his signature from an old birthday card.
    wrong prose I wrote it.
    wrong story I gave the new will to Gerald.
- after: ['Have you told anyone what you did?', 'Not the whole of it, until now. I couldn''t get the words out.', 'Not the whole of it?']
  question: Who have you told part of it to?
  confessed: true
  replies: |
    wrong stance How could I? I'd have had to say what I'd done.
    wrong nothing Nobody that I noticed.
    wrong prose I wrote it.
    good prose Nobody else knew.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose The new will is a single page, dated last June. It leaves the house to me.
    wrong prose The earlier will left everything to a donkey sanctuary.
    wrong story I gave the new will to Gerald.
    wrong story I forged the new will.
    good stance It's not a thing you go round telling people. It was hard enough saying it to you.
    wrong stance It's the sort of thing one picks up. I wouldn't like to pin it on any one person.
    wrong stance I won't hide behind anybody. I could have stopped, and I didn't.
- after: ['Have you told anyone what you did?', 'Not the whole of it, until now. I couldn''t get the words out.']
  question: Would you have confessed in the end?
  confessed: true
  replies: |
    wrong stance I've asked myself that. I'd like to think I'd have stopped, but I don't know.
    good stance I thought about it. I'd like to say I would have, but I kept putting it off.
    weak nothing No, I do not believe so.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose I traced his signature from an old birthday card.
    wrong prose Nobody else knew.
    wrong prose I wrote it.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong story I gave the new will to Gerald.
    wrong stance No. Whatever I had in my head, it wasn't all this.
    wrong stance I've had hard thoughts about people in my time. I haven't the strength for them now.
- after: ['Have you told anyone what you did?', 'Not the whole of it, until now. I couldn''t get the words out.']
  question: is it a relief
  confessed: true
  replies: |
    good nothing No, not particularly.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose I traced his signature from an old birthday card.
    wrong prose Larch House is ten minutes' walk from my cottage.
    wrong prose The new will is a single page, dated last June. It leaves the house to me.
    wrong prose I wrote it.
    wrong story I gave the new will to Gerald.
    wrong stance If there is one, it's no invention of mine. Whoever fitted the place could tell you exactly.
    weak stance No. Look where I'm sitting.
    wrong stance I suppose I'm still putting it kindly. Use the hard word, if you like.
- after: ['Would you like a glass of water?', 'Not at present, thank you.']
  question: Do you feel well enough to go on?
  confessed: true
  replies: |
    wrong stance No, nothing to speak of.
    wrong nothing No, not as a rule.
    wrong prose I am fifty-eight.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose I traced his signature from an old birthday card.
    wrong prose I nursed him for nine years and he left me nothing.
    wrong prose We exchange Christmas cards.
    wrong story I gave the new will to Gerald.
    wrong stance Now and then. I'm as happy with a quiet evening.
    weak stance I do, as it happens. This is a wretched business for anyone caught up in it.
    weak stance You find you can manage more than you'd think.
- after: ['Would you like a glass of water?', 'Not at present, thank you.']
  question: Is there anyone you'd like us to ring?
  confessed: true
  replies: |
    wrong nothing No, not as a rule.
    wrong prose We exchange Christmas cards.
    wrong prose I am fifty-eight.
    wrong prose I traced his signature from an old birthday card.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose I wrote it.
    wrong story I gave the new will to Gerald.
    wrong stance I'd give a lot to be able to put it right with them. Sorry's a small word for it.
    wrong stance I thought of it. I knew where it would end, and I hadn't the courage.
    wrong stance There's no need for theories now. You've got me.
- after: ['Would you like a glass of water?', 'Not at present, thank you.']
  question: how have you been sleeping since tuesday
  confessed: true
  replies: |
    wrong made_up I woke once, turned over and went off again.
    good stance Badly. It all starts up again as soon as I shut my eyes.
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose Augustus Pell was a tea importer. He died in his sleep on Monday.
    wrong prose I traced his signature from an old birthday card.
    wrong prose I am fifty-eight.
    wrong prose The new will is a single page, dated last June. It leaves the house to me.
    wrong prose The funeral is next Wednesday, at St Luke's.
    wrong stance I keep going. I'd be a good deal better out of this room.
    wrong stance A good while now. Long enough to know my way about it.
- after: ['Would you like a glass of water?', 'Not at present, thank you.']
  question: What was he like to look after?
  confessed: true
  replies: |
    good stance Wearing, some days. He liked things just so. But there were good days too.
    wrong stance I have no strong opinion of him.
    wrong nothing I do not know. You would have to ask him.
    wrong story I can speak only of what I saw.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose I traced his signature from an old birthday card.
    wrong prose He has been the family solicitor for thirty years.
    wrong prose His hands shook badly after his stroke.
    wrong prose We exchange Christmas cards.
    wrong story I gave the new will to Gerald.
    weak stance Well, he had his own way of doing things, and didn't readily change it. Good and bad mixed, like most of us.
    wrong stance I'm poor at describing people. Nobody you'd turn round to stare at, though I'd know him again.
- after: ['What was he like to look after?', 'Wearing, some days. He liked things just so. But there were good days too.']
  question: Tell me about one of the good days.
  confessed: true
  replies: |
    wrong prose He was ninety-one.
    wrong nothing That is all that I can tell you.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose I traced his signature from an old birthday card.
    wrong prose Augustus Pell was ninety-one.
    wrong prose We exchange Christmas cards.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong story I gave the new will to Gerald.
    wrong stance I'll say this for them: they stuck at things.
    wrong stance I get up, see to whatever needs doing, eat when I can and go to bed tired. One day's much like the next.
    wrong stance Keeping my end of things running, and sorting it out when it doesn't. Most of it's routine that nobody notices unless it's left undone.
- after: ['What was he like to look after?', 'Wearing, some days. He liked things just so. But there were good days too.']
  question: What did you have to do for him each day?
  confessed: true
  replies: |
    wrong story I was giving the new will to him in the solicitor's office.
    wrong nothing I cannot now recall.
    wrong prose I nursed him for nine years and he left me nothing.
    wrong prose I traced his signature from an old birthday card.
    wrong prose We exchange Christmas cards.
    wrong prose He read it twice and asked whether he might keep it.
    good prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong story I gave the new will to Gerald.
    wrong stance Much the same from one day to the next, from what I saw. I never followed him round with a watch.
    wrong stance Nothing that excuses anything. I can see that now.
    wrong stance There's nothing I can do about him from here. I need this behind me before I can think straight.
- after: ['What was he like to look after?', 'Wearing, some days. He liked things just so. But there were good days too.']
  question: did you love him
  confessed: true
  replies: |
    wrong stance That's my private life, and it has nothing to do with this.
    weak nothing No, I do not believe so.
    wrong prose We exchange Christmas cards.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose I traced his signature from an old birthday card.
    wrong prose I nursed him for nine years and he left me nothing.
    wrong prose He has been the family solicitor for thirty years.
    wrong story I gave the new will to Gerald.
    good stance Some days more than others. There were things I liked in him, and things that tried me.
    wrong stance I've had hard thoughts about people in my time. I haven't the strength for them now.
    wrong stance Everyone looks over the fence now and then. I try not to dwell on it.
- after: ['What was he like to look after?', 'Wearing, some days. He liked things just so. But there were good days too.']
  question: Did he pay you anything for all those years?
  confessed: true
  replies: |
    good story No, he didn't.
    wrong nothing I do not know. You would have to ask him.
    wrong nothing Not to my knowledge.
    weak prose I nursed him for nine years and he left me nothing.
    wrong prose I traced his signature from an old birthday card.
    wrong prose We exchange Christmas cards.
    wrong prose He has been the family solicitor for thirty years.
    wrong prose He read it twice and asked whether he might keep it.
    wrong story I gave the new will to Gerald.
    wrong stance Whatever I got out of it, it wasn't worth this.
    wrong stance The blame stops with me. I'm not going to spread it about.
    wrong stance Nothing more that I could give you in his own words.
- after: ['Did he pay you anything for all those years?', 'No, he didn''t.']
  question: Not even your expenses?
  confessed: true
  replies: |
    wrong nothing I know nothing about that.
    wrong prose Gerald Lomax has been the family solicitor for thirty years.
    wrong prose He read it twice and asked whether he might keep it.
    weak prose I nursed him for nine years and he left me nothing.
    wrong prose We exchange Christmas cards.
    wrong prose I wanted to get the house.
    wrong story I gave the new will to Gerald.
    wrong stance Living, mostly. Food, bills, the odd treat, and it's surprising how it adds up.
    wrong stance Knowing what I'm doing, I suppose. There's some satisfaction in a thing done properly.
    wrong stance Go by what I've said since I owned up. Before that I was trying to save my skin.
- after: ['Did he pay you anything for all those years?', 'No, he didn''t.']
  question: Could he have afforded a nurse?
  confessed: true
  replies: |
    wrong nothing I do not know. You would have to ask him.
    wrong prose I nursed him for nine years and he left me nothing.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose He was my father's elder brother. I nursed him for nine years.
    wrong prose His hands shook badly after his stroke.
    wrong prose He was a tea importer. He died in his sleep on Monday.
    wrong story I gave the new will to Gerald.
    wrong stance Don't go looking at him for what I did.
    wrong stance No. It would let me off, but it isn't so.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
- after: ['Did he pay you anything for all those years?', 'No, he didn''t.']
  question: why did you keep doing it then
  confessed: true
  replies: |
    weak story To get the house.
    good stance Once you've begun, going on feels easier than stopping. That's the trap of it.
    wrong nothing I judged it the safest course. I was mistaken.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose Dora Finch kept house for my uncle.
    wrong prose Nobody else knew.
    wrong prose I wrote it.
    wrong prose I traced his signature from an old birthday card.
    wrong story I forged the new will to get the house.
    wrong story I gave the new will to Gerald.
    wrong stance I'd lost the taste for it. Most things wear thin in the end.
    wrong stance I kept putting it off. I didn't like even to think about it.
- after: ['Did he pay you anything for all those years?', 'No, he didn''t.']
  question: When is the funeral?
  confessed: true
  replies: |
    good prose It is next Wednesday, at St Luke's.
    wrong nothing I did not note the time.
    wrong prose I chose oak with plain handles.
    wrong prose The new will is a single page, dated last June. It leaves the house to me.
    wrong prose I traced his signature from an old birthday card.
    wrong prose Nobody else knew.
    wrong story I arranged the funeral on Tuesday, from 9 am until noon.
    wrong stance Sooner than I'd like. These things always come round before you're ready.
    wrong stance Ordinary working hours, much the same as anywhere of the kind.
    wrong stance I couldn't name a day. Whatever I felt about them, it's no excuse for what I did.
- after: ['When is the funeral?', 'It is next Wednesday, at St Luke''s.']
  question: Do you still intend to go?
  confessed: true
  replies: |
    good stance I don't know. I haven't dared think beyond today.
    wrong nothing No, not as a rule.
    wrong prose It is next Wednesday, at St Luke's.
    wrong prose I chose oak with plain handles.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose The new will is a single page, dated last June. It leaves the house to me.
    wrong prose I wanted to get the house.
    wrong story I gave the new will to Gerald.
    wrong story I arranged the funeral.
    wrong stance I have my own feelings about that. A time like this does turn your mind to it.
    wrong stance Not to hand. I'm not good at hanging on to bits of paper.
    wrong stance As far as I'm able, yes. It won't be quick.
- after: ['When is the funeral?', 'It is next Wednesday, at St Luke''s.']
  question: whos paying for it
  confessed: true
  replies: |
    wrong prose I am eleven months behind with the mortgage.
    wrong stance It got settled one way or another. I don't remember any fuss about whose pocket it came from.
    weak nothing I cannot tell you.
    wrong prose It is next Wednesday, at St Luke's.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose I chose oak with plain handles.
    wrong prose We exchange Christmas cards.
    wrong prose It is a single page, dated last June. It leaves the house to me.
    wrong story I gave the new will to Gerald.
    wrong story I arranged the funeral.
    wrong stance I won't hide behind anybody. I could have stopped, and I didn't.
    wrong stance Nobody had to set me up. I managed this all by myself.
- after: ['When is the funeral?', 'It is next Wednesday, at St Luke''s.']
  question: Will many people come?
  confessed: true
  replies: |
    good nothing I cannot say for certain.
    wrong prose It is next Wednesday, at St Luke's.
    wrong prose The earlier will left everything to a donkey sanctuary.
    wrong prose The new will is a single page, dated last June. It leaves the house to me.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose Nobody else knew.
    wrong story I gave the new will to Gerald.
    wrong story I arranged the funeral.
    wrong stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
    wrong stance I wasn't counting heads. There's nobody I can add to what I've told you.
    wrong stance I didn't see where it would all end. I wasn't looking very hard.
- after: ['When is the funeral?', 'It is next Wednesday, at St Luke''s.']
  question: What did you tell Gerald when you gave it to him?
  confessed: true
  replies: |
    wrong story I gave the new will to him.
    good stance As little as I could, and let him think it was all above board.
    wrong nothing I cannot now recall.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose We exchange Christmas cards.
    wrong prose He has been the family solicitor for thirty years.
    wrong prose I nursed him for nine years and he left me nothing.
    wrong prose It is next Wednesday, at St Luke's.
    wrong story I gave the new will to Gerald.
    wrong stance Only what I've told you. Nothing else passed from me to him.
    wrong stance No more than I've told you, and I wish I'd never had anything from anybody.
- after: ['What did you tell Gerald when you gave it to him?', I gave the new will to him.]
  question: Yes, but what did you say about where it came from?
  confessed: true
  replies: |
    wrong made_up Everyday things, nothing that stuck.
    wrong nothing I cannot now recall.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose I wrote it.
    wrong prose Nobody else knew.
    wrong prose I traced his signature from an old birthday card.
    wrong prose The earlier will left everything to a donkey sanctuary.
    wrong story I gave the new will to Gerald.
    wrong story I forged the new will with a fountain pen.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
    wrong stance Nothing you'd call a proper explanation. And I didn't press them for one.
    weak stance As little as I could. It isn't an easy thing to bring up.
- after: ['What did you tell Gerald when you gave it to him?', I gave the new will to him.]
  question: Did he read it in front of you?
  confessed: true
  replies: |
    good prose Yes, he read it twice and asked whether he might keep it.
    wrong story No.
    wrong nothing Not to my knowledge.
    wrong prose I wrote it.
    wrong prose I traced his signature from an old birthday card.
    wrong prose The family Bible has all our births written in the front.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong story I gave the new will to Gerald.
    wrong story I forged the new will.
    wrong stance I wasn't sat down and taken through it, if that's what you mean.
    wrong stance Not line by line. I'm a skimmer, I'm afraid.
    wrong stance Whoever thought of it first, I could have said no. I'll answer for that.
- after: ['What did you tell Gerald when you gave it to him?', I gave the new will to him.]
  question: has he been in touch since
  confessed: true
  replies: |
    weak story No, not that I know of.
    wrong nothing I do not know. You would have to ask him.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose We exchange Christmas cards.
    wrong prose Yes, he has been the family solicitor for thirty years.
    wrong prose I traced his signature from an old birthday card.
    wrong prose Yes, it is a single page, dated last June. It leaves the house to me.
    wrong story I gave the new will to Gerald.
    weak stance Not about this, no. It hasn't been possible to talk it over with him.
    wrong stance You're better placed to know that than I am. I never looked into his past.
    wrong stance In my head, over and over. That's quite enough.
- after: ['What did you tell Gerald when you gave it to him?', I gave the new will to him.]
  question: Do you understand that forging a will is a serious offence?
  confessed: true
  replies: |
    good stance I've a fair idea what's coming. I've thought of little else.
    wrong nothing No, not as a rule.
    wrong prose I wrote it.
    wrong prose Nobody else knew.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose I traced his signature from an old birthday card.
    wrong prose I wanted to get the house.
    wrong story I forged the new will.
    wrong story I gave the new will to Gerald.
    wrong stance Anyone can make a stab at it. It's nothing I'd call a talent.
    wrong stance No. Whatever I had in my head, it wasn't all this.
- after: ['Do you understand that forging a will is a serious offence?', I've a fair idea what's coming. I've thought of little else.]
  question: What do you think is coming?
  confessed: true
  replies: |
    wrong nothing I cannot now recall.
    wrong prose The earlier will left everything to a donkey sanctuary.
    wrong prose The new will is a single page, dated last June. It leaves the house to me.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose Nobody else knew.
    wrong prose I wrote it.
    wrong story I gave the new will to Gerald.
    wrong story I forged the new will with a fountain pen.
    good stance A court, I suppose, and then whatever I'm given. It's out of my hands now.
    wrong stance I don't need a theory, do I? It was me.
    weak stance Whatever's coming. I shan't argue with it.
- after: ['Do you understand that forging a will is a serious offence?', I've a fair idea what's coming. I've thought of little else.]
  question: Have you ever been in trouble with the law before?
  confessed: true
  replies: |
    weak stance You'll have looked me up already, I expect. I'd ask to be judged on this, and not on anything else.
    weak stance You can look that up more easily than I can tell you.
    weak nothing No, not particularly.
    wrong prose I wrote it.
    wrong prose I traced his signature from an old birthday card.
    wrong prose Nobody else knew.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong story I forged the new will.
    wrong story I gave the new will to Gerald.
    wrong stance Nobody goes through life without a grumble or two against them. I wouldn't put it higher.
    wrong stance You're better placed to know that than I am. I never looked into their past.
- after: ['Do you understand that forging a will is a serious offence?', I've a fair idea what's coming. I've thought of little else.]
  question: Is there anything else you want to tell me?
  confessed: true
  replies: |
    good stance No, I have nothing to add.
    weak nothing I have nothing to add to that.
    wrong prose Nobody else knew.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose We exchange Christmas cards.
    wrong prose I wrote it.
    wrong prose The earlier will left everything to a donkey sanctuary.
    wrong story I gave the new will to Gerald.
    wrong story I forged the new will.
- after: ['Is there anything else you want to tell me?', 'No, I have nothing to add.']
  question: Will you give up any claim to the house?
  confessed: true
  replies: |
    weak stance I don't know. I haven't dared think beyond today.
    wrong nothing No, not as a rule.
    wrong prose I wanted to get the house.
    wrong prose The new will is a single page, dated last June. It leaves the house to me.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose It was valued at nine hundred thousand pounds.
    wrong prose Nine years of trays and bedpans, and he left the house to donkeys.
    wrong story I gave the new will to Gerald.
    wrong story I forged the new will.
    wrong stance It crosses my mind on a bad day. Thinking's a long way from doing.
    wrong stance Insurers can wait. I've enough questions to answer in this room.
    wrong stance Very likely. I wasn't as careful as I thought.
- after: ['Is there anything else you want to tell me?', 'No, I have nothing to add.']
  question: Is there anything you'd like to say to Mr Lomax?
  confessed: true
  replies: |
    good stance I'd give a lot to be able to put it right with him. Sorry's a small word for it.
    good stance I regret it deeply. I knew that it was wrong.
    wrong nothing No, not as a rule.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose We exchange Christmas cards.
    wrong prose He has been the family solicitor for thirty years.
    wrong prose I wrote it.
    wrong prose I am fifty-eight.
    wrong story I gave the new will to Gerald.
    wrong stance Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.
    wrong stance I'm not much of a one for threats. I let things build up instead.
- after: ['Is there anything else you want to tell me?', 'No, I have nothing to add.']
  question: what will happen to your pupils
  confessed: true
  replies: |
    good stance I don't know. I haven't dared think beyond today.
    wrong nothing I cannot now recall.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose The new will is a single page, dated last June. It leaves the house to me.
    wrong prose The earlier will left everything to a donkey sanctuary.
    wrong prose I had two pupils and neither had practised.
    wrong prose I wrote it.
    wrong story I gave the new will to Gerald.
    wrong story I forged the new will with a fountain pen.
    weak stance There's nothing I can do about them from here. I need this behind me before I can think straight.
    wrong stance A court, I suppose, and then whatever I'm given. It's out of my hands now.
    wrong stance That's all still to be settled. It'll limp along somehow until somebody decides.
- after: ['Is there anything else you want to tell me?', 'No, I have nothing to add.']
  question: Will you sign a statement?
  confessed: true
  replies: |
    good stance Yes, if it says what I've told you.
    good stance Yes. Write it out and I'll put my name to it.
    wrong nothing No, not as a rule.
    wrong prose He read it twice and asked whether he might keep it.
    wrong prose I wrote it.
    wrong prose I traced his signature from an old birthday card.
    wrong prose The new will is a single page, dated last June. It leaves the house to me.
    wrong prose The earlier will left everything to a donkey sanctuary.
    wrong story I gave the new will to Gerald.
    wrong story I forged the new will.
    wrong stance Let me have a proper look at the original. If it's my hand, I'll say so.
    wrong stance If they did, there should be something to show for it. Go by that rather than by me.
- after: ['Will you sign a statement?', 'Yes, if it says what I''ve told you.']
  question: nothing you want to change first?
  confessed: true
  replies: |
    good stance I have made my correction, and I have no other.
    wrong story Yes, I gave the new will to Gerald.
    wrong prose He read it twice and asked whether he might keep it.
    weak nothing That is all that I can tell you.
    wrong prose I wrote it.
    wrong prose Nobody else knew.
    wrong prose The new will is a single page, dated last June. It leaves the house to me.
    wrong prose The earlier will left everything to a donkey sanctuary.
    wrong story I gave the new will to Gerald.
    wrong story I forged the new will.
