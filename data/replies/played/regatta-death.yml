- after: ['', 'Gerald Voss, commodore of Saltby Sailing Club, was killed on the pontoon on Saturday, August 13th, between 10 and 10:20 pm, during the regatta fireworks. Three people were missing from the terrace: his wife Imogen, his helmsman Tom Arkell, and the treasurer, Rupert Shaw. Ask anything, in your own words. You have 6 checks: say "check that" after a claim that you doubt. Show an item by
      naming it, best once the suspect has given an account that it breaks. Say "hint" if you are stuck, and end with "I charge you" or "I let you go". With a charge you can say how, why and on what evidence. To question another suspect, say "bring in Tom Arkell". If two stories differ, tell one suspect what the other said. Imogen Voss sits down. "Good to meet you. How can I help?"', 'I am very sorry
      for your loss, Mrs Voss.']
  question: How long had you and Gerald been married?
  replies: |
    good prose We were married for nineteen years.
    wrong stance I'd rather leave my family out of this.
    weak nothing A fair while. I couldn't tell you exactly.
    wrong story Two hours and forty-five minutes, from 7 pm until 9:45 pm.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose We had crab.
    wrong prose My husband was sixty-six.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance Cross words never take long to say. It's the going over them afterwards that lasts.
    weak stance A fair while now. Long enough to know his ways.
    wrong stance No time at all. I haven't been plotting anything.
- after: ['How long had you and Gerald been married?', We were married for nineteen years.]
  question: How did the two of you meet?
  replies: |
    good stance Oh, through people we both know. I couldn't tell you who, now.
    weak nothing There's nothing special to tell. It just worked out that way.
    wrong prose We were married for nineteen years.
    wrong prose He was sixty-six.
    wrong prose We were very happy.
    wrong prose We had crab.
    wrong prose Rupert Shaw was best man at our wedding.
    wrong story I dined with my husband, Rupert and Tom.
    good stance Our paths crossed in the ordinary course of things. There's no story in it.
    wrong stance The ordinary ways, when there was any need. It never took much arranging.
    wrong stance Not quite as I'd pictured it. These things seldom do.
- after: ['How long had you and Gerald been married?', We were married for nineteen years.]
  question: any kids?
  replies: |
    wrong prose We were very happy.
    weak stance I'd rather leave my family out of this.
    weak nothing No, not to speak of.
    wrong prose He was sixty-six.
    wrong prose We were married for nineteen years.
    wrong prose We had crab.
    wrong prose He made his money in frozen food.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance That side of things is their own affair. You'd get it straighter from the records than from me.
    wrong stance Everyone rubs you up the wrong way sometimes. I don't make a career of it.
    wrong stance I can't add anything there. I wasn't studying their hands.
- after: ['How long had you and Gerald been married?', We were married for nineteen years.]
  question: What sort of man was he?
  replies: |
    weak prose He was as strong as an ox, and a good swimmer.
    good stance Well, he had his own way of doing things, and didn't readily change it. Good and bad mixed, like most of us.
    wrong stance I've no complaint about him.
    wrong nothing I couldn't say for certain.
    wrong story I was with my husband, Rupert and Tom.
    wrong prose He was sixty-six.
    wrong prose We had crab.
    wrong prose We were married for nineteen years.
    wrong prose Rupert Shaw was best man at our wedding.
    wrong story I dined with my husband, Rupert and Tom.
    good stance Not easy to sum up. Good days and bad days, and a mind of his own.
    wrong stance Somewhere about the middle, I'd say, for height and for build. You'd not pick him out of a crowd by either.
- after: ['How long had you and Gerald been married?', We were married for nineteen years.]
  question: Would you call it a happy marriage?
  replies: |
    good prose Yes, we were very happy.
    good stance There are ups and downs. I don't suppose my home life's very different from other people's.
    wrong nothing I couldn't swear to it either way.
    wrong prose We were married for nineteen years.
    wrong prose He was sixty-six.
    wrong prose He made his money in frozen food.
    wrong prose Rupert Shaw was best man at our wedding.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance You can never really tell from outside what goes on between two people.
    wrong stance You're asking the wrong person. I didn't do it.
- after: ['Would you call it a happy marriage?', 'Yes, we were very happy.']
  question: No quarrels at all, in nineteen years?
  replies: |
    good stance No more than anyone does. I don't bear grudges.
    good nothing No, not to speak of.
    wrong prose We were married for nineteen years.
    wrong prose My husband was sixty-six.
    weak prose We were very happy.
    wrong prose We had crab.
    wrong prose My husband was as strong as an ox, and a good swimmer.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance I'm sorry it happened. That isn't the same as having done it.
    wrong stance So far as I know. I didn't keep patting my pocket to make sure.
    wrong stance No. I may have told it badly, but I didn't dream it.
- after: ['Would you call it a happy marriage?', 'Yes, we were very happy.']
  question: Who inherits his money?
  replies: |
    good stance That's a matter for the lawyers. I wouldn't count on anything until it's there in black and white.
    wrong stance I wish I knew. I'd hate to point a finger at the wrong person.
    weak nothing I haven't the faintest idea.
    wrong prose My husband made his money in frozen food.
    wrong prose It stands at forty thousand pounds.
    wrong prose The Kestrel is worth about eighty thousand.
    wrong prose We were very happy.
    wrong prose My husband was sixty-six.
    wrong stance That'll be written down with the figures. I'd sooner you took it from there than from me.
    wrong stance I've done nothing wrong, for my own sake or anyone else's.
- after: ['Would you call it a happy marriage?', 'Yes, we were very happy.']
  question: you dont seem very upset
  replies: |
    wrong prose We were very happy.
    good stance It doesn't always show on me. Don't mistake that for not feeling it.
    wrong nothing Those are your words, not mine.
    wrong prose We had crab.
    wrong prose My husband was sixty-six.
    wrong prose My husband made his money in frozen food.
    wrong prose My husband was as strong as an ox, and a good swimmer.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance I'm being questioned about a crime. I'd worry about anybody who took that calmly.
    wrong stance Thank you. I hope you'll remember it when you write this up.
- after: ['Would you call it a happy marriage?', 'Yes, we were very happy.', You were missed on the terrace during the fireworks.]
  question: Where had you gone?
  replies: |
    wrong stance I'm not running anywhere. I'm sitting here answering you, aren't I?
    weak nothing I couldn't tell you exactly where.
    wrong prose We had crab.
    wrong prose We were very happy.
    wrong prose My husband was as strong as an ox, and a good swimmer.
    wrong prose My husband made his money in frozen food.
    wrong prose My husband was sixty-six.
    wrong story I dined with my husband, Rupert and Tom at the clubhouse.
    weak stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance About their own affairs, I suppose. I couldn't place them all for you, one by one.
- after: ['Where had you gone?', 'I''m not running anywhere. I''m sitting here answering you, aren''t I?']
  question: Nobody said you were running.
  replies: |
    wrong stance It's no secret. People talk.
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose My husband was as strong as an ox, and a good swimmer.
    wrong prose My husband made his money in frozen food.
    wrong prose My husband was sixty-six.
    wrong prose I lay down with the curtains drawn.
    wrong prose We had crab.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance No more than I had to. I'm not one for pouring things out.
    wrong stance It's the whole look of a person you go by, the way they carry themselves. I don't claim more than that.
    wrong stance I haven't taken anybody anywhere against their will.
- after: ['Where had you gone?', 'I''m not running anywhere. I''m sitting here answering you, aren''t I?', Nobody said you were running.]
  question: Why weren't you on the terrace?
  replies: |
    weak stance I can't be everywhere. I didn't suppose I'd be so badly missed.
    wrong stance It simply didn't occur to me.
    wrong story But I wasn't.
    wrong nothing There's really no more to it.
    wrong prose We had crab.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    weak prose I lay down with the curtains drawn.
    wrong prose My husband made his money in frozen food.
    wrong prose My husband was sixty-six.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance I don't keep my life to a timetable. The hour doesn't make a thing wicked.
    wrong stance Things take longer than you allow for. I didn't know I'd be accounting for the minutes.
- after: ['Where had you gone?', 'I''m not running anywhere. I''m sitting here answering you, aren''t I?', ok so answer.]
  question: where were you at 10
  replies: |
    good story At 10 pm I was at the villa.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I lay down with the curtains drawn.
    wrong prose My husband was sixty-six.
    wrong prose My husband was as strong as an ox, and a good swimmer.
    wrong prose My husband made his money in frozen food.
    wrong prose We had crab.
    wrong story I dined with my husband, Rupert and Tom at the clubhouse.
    wrong stance In the middle of something perfectly ordinary. News like that blots out everything round it.
    weak stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance I'll answer for my own movements. I won't swear to anyone else's, family or not.
- after: ['Where had you gone?', 'I''m not running anywhere. I''m sitting here answering you, aren''t I?']
  question: Did you watch the fireworks at all?
  replies: |
    weak stance No, I didn't see that.
    weak nothing No, not that I recall.
    good story No, I'm afraid not.
    wrong prose We had crab.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose My husband made his money in frozen food.
    weak prose I lay down with the curtains drawn.
    wrong prose My husband was as strong as an ox, and a good swimmer.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance Not to the minute. I'd no idea it was going to be gone over like this.
    wrong stance Not line by line. I'm a skimmer, I'm afraid.
    wrong stance I didn't do this to them, whatever you may think.
- after: ['Where had you gone?', 'I''m not running anywhere. I''m sitting here answering you, aren''t I?']
  question: When did you last see your husband alive?
  replies: |
    good story On Saturday, from 7 pm until 9:45 pm, at the clubhouse.
    wrong stance I'd not like to swear to the very last time. I didn't know I'd be asked to remember it.
    wrong nothing I couldn't give you the time, I'm afraid.
    wrong prose We had crab.
    wrong prose He was sixty-six.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose We were married for nineteen years.
    good story I dined with my husband, Rupert and Tom on Saturday, from 7 pm until 9:45 pm.
    wrong stance That's hard to pin down. You stop seeing a thing when you've no reason to look for it.
    wrong stance I can't fix our last words to a day. One conversation runs into another, looking back.
- after: ['When did you last see your husband alive?', 'On Saturday, from 7 pm until 9:45 pm, at the clubhouse.']
  question: What was going on at the clubhouse?
  replies: |
    good story I dined with my husband, Rupert and Tom.
    wrong nothing I wish I had more to tell you.
    wrong prose We had crab.
    weak prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose I lay down with the curtains drawn.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong prose Tom Arkell steers our boat. I hardly know him.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
    wrong stance I took it at face value. If they meant something deeper, they didn't spell it out.
    wrong stance Odds and ends, so far as I know. I never took an inventory.
- after: ['When did you last see your husband alive?', 'On Saturday, from 7 pm until 9:45 pm, at the clubhouse.']
  question: Where did he go at a quarter to ten?
  replies: |
    weak story I didn't see it, so I'd only be guessing. I was on my own.
    good stance I didn't follow him, so I couldn't say where he ended up.
    weak nothing I couldn't say for certain.
    wrong prose He was sixty-six.
    wrong prose I lay down with the curtains drawn.
    wrong prose He made his money in frozen food.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose We had crab.
    wrong story I dined with my husband, Rupert and Tom at the clubhouse.
    good stance About his own business, I suppose. I wasn't told his plans.
    wrong stance Nowhere grand. Most of what I know I learned afterwards, by doing it.
- after: ['When did you last see your husband alive?', 'On Saturday, from 7 pm until 9:45 pm, at the clubhouse.']
  question: what mood was he in
  replies: |
    good stance Hard to read. If he had something on his mind, I couldn't have told you what from his face.
    good stance Nothing struck me as different, but I wasn't looking for it.
    wrong nothing I couldn't say for certain.
    wrong prose We had crab.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose He was sixty-six.
    wrong prose He made his money in frozen food.
    wrong prose I lay down with the curtains drawn.
    wrong story I dined with my husband, Rupert and Tom.
    weak stance Much as it generally is, to my eye. It's easy to read things into it afterwards.
    wrong stance A bit tired, with the usual things on my mind. Nothing you'd have remarked on.
- after: ['When did you last see your husband alive?', 'On Saturday, from 7 pm until 9:45 pm, at the clubhouse.']
  question: Who else was at your table?
  replies: |
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong stance I wasn't counting heads. I'd hate to give you a list and have it turn out wrong.
    wrong nothing Nobody in particular.
    wrong prose We had crab.
    wrong prose My husband made his money in frozen food.
    wrong prose My husband was as strong as an ox, and a good swimmer.
    wrong prose I lay down with the curtains drawn.
    good story I dined with my husband, Rupert and Tom.
    wrong stance I'm not particular who I sit by. I take what seat there is and attend to what's in front of me.
    wrong stance Helped with what? I've done nothing that needed an accomplice.
- after: ['When did you last see your husband alive?', 'On Saturday, from 7 pm until 9:45 pm, at the clubhouse.', 'Come now, you must know where you were.']
  question: Where were you at ten past ten on Saturday night?
  replies: |
    good story I was at the villa.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I lay down with the curtains drawn.
    wrong prose We had crab.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose My husband was sixty-six.
    wrong prose My husband made his money in frozen food.
    wrong story I dined with my husband, Rupert and Tom at the clubhouse.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
    wrong stance In the middle of something perfectly ordinary. News like that blots out everything round it.
- after: ['Where were you at ten past ten on Saturday night?', I was at the villa.]
  question: How far is the villa from the club?
  replies: |
    good stance No great distance, to my mind. I've never measured it.
    good stance Not far. I couldn't put a number on it.
    wrong nothing I haven't the faintest idea.
    wrong prose I lay down with the curtains drawn.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong prose We had crab.
    wrong prose The lifeboat fund stands at forty thousand pounds.
    wrong story I painted.
    wrong story I dined with my husband, Rupert and Tom.
    good stance Near enough that I don't think of it as a journey.
- after: ['Where were you at ten past ten on Saturday night?', I was at the villa.]
  question: what were you doing there
  replies: |
    good story I was resting.
    good prose I lay down with the curtains drawn.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose My husband made his money in frozen food.
    wrong prose My husband was as strong as an ox, and a good swimmer.
    wrong prose We had crab.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong story I painted.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance I've made no great discoveries, if that's what you're hoping. I'm not one for rummaging.
- after: ['Where were you at ten past ten on Saturday night?', I was at the villa.]
  question: How did you get there?
  replies: |
    good made_up I walked, at my own pace.
    weak stance The way I get anywhere, with as little fuss as I can. It wasn't much of an expedition.
    weak nothing In the ordinary way. There was nothing to it.
    wrong prose I lay down with the curtains drawn.
    wrong prose My husband was sixty-six.
    wrong prose We had crab.
    wrong prose My husband made his money in frozen food.
    wrong prose My husband was as strong as an ox, and a good swimmer.
    wrong story I painted.
    wrong stance I've not been carting anything anywhere that I shouldn't.
    wrong stance There could be a dozen harmless ways. It's for you to show it wasn't one of them.
- after: ['Where were you at ten past ten on Saturday night?', I was at the villa.]
  question: Was anybody with you?
  replies: |
    good story No, I was by myself.
    wrong nothing No, not really.
    wrong prose I lay down with the curtains drawn.
    wrong prose My husband was sixty-six.
    wrong prose We had crab.
    wrong prose We were very happy.
    wrong prose My husband was as strong as an ox, and a good swimmer.
    wrong story I painted.
    wrong stance I've done nothing for anybody to find out.
    wrong stance I can't put anyone with them beyond what I've told you.
    wrong stance I don't ask leave for every little thing. Nobody would get anything done.
- after: ['Was anybody with you?', 'No, I was by myself.']
  question: Did anyone see you leave the club?
  replies: |
    wrong inference Yes, my husband, Rupert and Tom can.
    wrong story Yes, I was with my husband, Rupert and Tom at the clubhouse that evening.
    good stance No, not that I can think of.
    good nothing Not that I know of.
    wrong prose We had crab.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose I lay down with the curtains drawn.
    wrong prose Tom Arkell steers our boat. I hardly know him.
    wrong prose Rupert Shaw was best man at our wedding.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
    good stance Somebody may have. I wasn't looking out for witnesses.
    wrong stance People never keep quite still, do they? I wasn't counting heads.
- after: ['Was anybody with you?', 'No, I was by myself.']
  question: Did you ring anyone from there?
  replies: |
    good story No, I didn't.
    wrong stance Nothing I'd call a conversation worth your time. You're free to check, if it's on record.
    good nothing No, I don't believe so.
    wrong prose I lay down with the curtains drawn.
    wrong prose We had crab.
    wrong prose My husband made his money in frozen food.
    wrong prose I paint seascapes and sell a few.
    wrong prose Rupert Shaw was best man at our wedding.
    wrong story I painted.
    wrong stance Nothing that stands out. A call's not much of an event.
    wrong stance No. I don't have people to do my dirty work, and I've none to be done.
- after: ['Was anybody with you?', 'No, I was by myself.']
  question: so no alibi basically
  replies: |
    good stance I don't arrange my life so as to have witnesses. Check what you can, and see.
    weak stance It does look odd, I grant you, but that's how it was.
    wrong story Because I had a headache.
    wrong nothing There's really no more to it.
    wrong prose I lay down with the curtains drawn.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose My husband made his money in frozen food.
    wrong prose We had crab.
    wrong prose Tom Arkell steers our boat. I hardly know him.
    wrong story I painted.
    wrong stance It sounds slack when you say it like that. Nobody thinks about it until something happens.
    wrong stance I've nothing to get away with. And I've never felt less clever than I do now.
- after: ['Was anybody with you?', 'No, I was by myself.']
  question: Did your husband have any enemies at the club?
  replies: |
    good stance Few people get through life without putting somebody's back up. Enemy's a strong word, though.
    weak stance Not that I know of, but I can't answer for him.
    weak nothing I couldn't say for certain.
    good story No, not that I know of.
    wrong prose We had crab.
    wrong prose He was sixty-six.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose He made his money in frozen food.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance It came about in the ordinary way. Paths cross, and there's no great story to it.
    wrong stance I dare say I've put a few backs up. I'd hate to think anyone wished me real harm.
- after: ['Did your husband have any enemies at the club?', 'Few people get through life without putting somebody''s back up. Enemy''s a strong word, though.']
  question: Whose back had he put up, then?
  replies: |
    weak nothing I couldn't say for certain.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose We had crab.
    wrong prose I lay down with the curtains drawn.
    wrong prose He was sixty-six.
    wrong prose He made his money in frozen food.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance I can't promise who'd remember. I didn't know I'd be needing a witness.
    wrong stance Nobody's put me up to any crime. I'd have sent them packing.
    wrong stance That's for you to find out. All I can tell you is that it wasn't me.
- after: ['Did your husband have any enemies at the club?', 'Few people get through life without putting somebody''s back up. Enemy''s a strong word, though.']
  question: Had he argued with anyone that day?
  replies: |
    good story No, not that I know of.
    weak nothing I couldn't say for certain.
    wrong prose We had crab.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose He was sixty-six.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose I lay down with the curtains drawn.
    wrong story I dined with my husband, Rupert and Tom.
    wrong story I painted.
    wrong stance We had words now and then, as people do. I didn't keep a tally.
    weak stance Nobody gets through life without a cross word. I wasn't keeping his score.
    wrong stance Few people get through life without putting somebody's back up. Enemy's a strong word, though.
- after: ['Did your husband have any enemies at the club?', 'Few people get through life without putting somebody''s back up. Enemy''s a strong word, though.']
  question: what about rupert shaw, did they get on
  replies: |
    wrong story No, not that I know of.
    weak nothing I couldn't swear to it either way.
    weak prose He was best man at our wedding.
    wrong prose We had crab.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose I lay down with the curtains drawn.
    wrong prose Tom Arkell steers our boat. I hardly know him.
    wrong story I dined with my husband, Rupert and Tom.
    weak stance You can never really tell from outside what goes on between two people.
    good stance Well enough on the surface, with the odd sharp word. I didn't see all of it.
    wrong stance Some days more than others. There were things I liked in him, and things that tried me.
- after: ['Did your husband have any enemies at the club?', 'Few people get through life without putting somebody''s back up. Enemy''s a strong word, though.']
  question: What do you make of Tom Arkell?
  replies: |
    good prose He steers our boat. I hardly know him.
    good stance I've nothing against him. I get on with most people.
    wrong nothing Nothing in particular.
    wrong prose We had crab.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose Rupert Shaw was best man at our wedding.
    wrong story I dined with my husband, Rupert and Tom.
    weak stance Honestly? Good points and trying ones, and which you got from him depended on the day.
    weak stance I always took him as I found him. There was good and bad there, as with most of us.
    weak stance I'd say he knew his business well enough. We might not have gone about things the same way.
- after: ['What do you make of Tom Arkell?', He steers our boat. I hardly know him.]
  question: He steers your boat and you hardly know him?
  replies: |
    good stance I know how it sounds. If I were making it up, I'd have come up with something better.
    wrong prose He steers our boat. I hardly know him.
    weak nothing I wish I had more to tell you.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong prose We had crab.
    wrong prose I paint seascapes and sell a few.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance If you knew that, you wouldn't need to keep asking me.
    wrong stance The last you know of, perhaps. That's not quite the same thing.
    wrong stance Everybody has things they'd rather not discuss. It doesn't follow that they're what you're after.
- after: ['What do you make of Tom Arkell?', He steers our boat. I hardly know him.]
  question: How long has he sailed for your husband?
  replies: |
    wrong prose We were married for nineteen years.
    wrong nothing You'd have to ask him, I'm afraid.
    wrong prose He was sixty-six.
    wrong prose He steers our boat. I hardly know him.
    wrong prose We had crab.
    wrong prose He made his money in frozen food.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance I wasn't timing him. I'd hate to guess and have it held against him.
    good stance I couldn't give you his dates. Once you're used to someone being about, you forget there was a time before.
    wrong stance A fair while now. Long enough to know his ways.
- after: ['What do you make of Tom Arkell?', He steers our boat. I hardly know him.]
  question: did gerald like him
  replies: |
    wrong stance I've never been quite sure what he made of me. One doesn't ask.
    weak nothing I couldn't say for certain.
    wrong prose He steers our boat. I hardly know him.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong prose We had crab.
    wrong prose My husband was sixty-six.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance Some days more than others. There were things I liked in him, and things that tried me.
    wrong stance It depends who you ask. Nobody suits everyone.
- after: ['What do you make of Tom Arkell?', He steers our boat. I hardly know him.]
  question: Is there anything between you and Tom?
  replies: |
    good prose He steers our boat. I hardly know him.
    weak stance I don't see that my private life is any of your business.
    wrong nothing I couldn't swear to it either way.
    wrong prose We had crab.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose Rupert Shaw was best man at our wedding.
    wrong prose We were married for nineteen years.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance I've not been through his affairs. Gaining by a thing isn't doing it, anyway.
    wrong stance If there was, it wasn't carried on in front of me. People will always wonder.
    wrong stance Everyone rubs you up the wrong way sometimes. I don't make a career of it.
- after: ['What do you make of Tom Arkell?', He steers our boat. I hardly know him.]
  question: Why would the commodore's wife go home just before the fireworks?
  replies: |
    weak nothing It seemed a good idea at the time.
    weak prose I lay down with the curtains drawn.
    wrong prose He steers our boat. I hardly know him.
    wrong prose We had crab.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong story I painted.
    good stance I wanted my own four walls. Where else would I go?
    wrong stance I suppose they had their own reasons. I'd only be guessing at them.
    wrong stance I was in no hurry, and the time got away from me.
- after: ['Why would the commodore''s wife go home just before the fireworks?', It seemed a good idea at the time.]
  question: Were you unwell, or had something upset you?
  replies: |
    wrong nothing I couldn't honestly say which.
    weak prose I lay down with the curtains drawn.
    wrong prose We had crab.
    wrong prose My husband was as strong as an ox, and a good swimmer.
    wrong prose We were married for nineteen years.
    wrong prose My husband was sixty-six.
    wrong story I painted.
    wrong stance I've my share of worries. Who hasn't?
    wrong stance Of course I care. I'm just not good at showing it across a table.
    wrong stance The usual odds and ends. Nothing I'd add to what I've told you.
- after: ['Why would the commodore''s wife go home just before the fireworks?', It seemed a good idea at the time.]
  question: did you tell gerald you were going
  replies: |
    good stance No. I didn't think there was anything to tell.
    weak nothing No, I don't believe so.
    good story No, I'm afraid not.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong prose We had crab.
    wrong prose I lay down with the curtains drawn.
    wrong prose My husband was sixty-six.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance One picks things up here and there. I wouldn't pin it on any one conversation.
    wrong stance I haven't gone into it with anyone the way I am with you.
    wrong stance I've said nothing to him that I'd call a threat.
- after: ['Why would the commodore''s wife go home just before the fireworks?', It seemed a good idea at the time.]
  question: When did you come back to the club?
  replies: |
    wrong story I got there at 7 pm.
    wrong stance I didn't look at the clock. One doesn't, at one's own front door.
    weak nothing I wasn't looking at my watch.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose We had crab.
    wrong prose I lay down with the curtains drawn.
    wrong prose The Saltby Cup dates from 1898.
    wrong prose We were married for nineteen years.
    wrong story I dined with my husband, Rupert and Tom on Saturday, from 7 pm until 9:45 pm.
    wrong stance I wasn't timing them. You notice people are about again, more than the moment they come.
    weak stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
- after: ['Have that checked, please.', 'Your officers check claim 4, "I was at the villa on my own on August 13th at 10:10 pm", and something turns up. Imogen''s phone: Imogen photographed bank statements in the commodore''s office around 10 pm, and sent them to a lawyer to get a fair divorce. You have 5 checks left.']
  question: Were you thinking of leaving your husband, Mrs Voss?
  replies: |
    weak nothing No, I don't believe so.
    wrong prose We were married for nineteen years.
    wrong prose We had crab.
    wrong prose He was sixty-six.
    wrong prose He made his money in frozen food.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong story I dined with my husband, Rupert and Tom.
    weak stance It crosses my mind on a bad day. Thinking's a long way from doing.
    weak stance People do love to make a story. What I feel about him is my own business.
    wrong stance Afraid isn't quite the word. I'm wary of what anybody might do, when it comes to it.
- after: ['Have that checked, please.', 'Your officers check claim 4, "I was at the villa on my own on August 13th at 10:10 pm", and something turns up. Imogen''s phone: Imogen photographed bank statements in the commodore''s office around 10 pm, and sent them to a lawyer to get a fair divorce. You have 5 checks left.']
  question: Have you been in the commodore's office recently?
  replies: |
    good story No, I can't say I have.
    weak nothing No, not really.
    wrong prose We had crab.
    wrong prose My husband made his money in frozen food.
    wrong prose I lay down with the curtains drawn.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose My husband was sixty-six.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance Nothing that's prepared me for this. It isn't a thing you get used to.
    wrong stance Not yet. I wasn't sure it would be wanted, and I haven't been able to face it.
    wrong stance I could find it if I had to. So could anybody who cared to ask.
- after: ['Have that checked, please.', 'Your officers check claim 4, "I was at the villa on my own on August 13th at 10:10 pm", and something turns up. Imogen''s phone: Imogen photographed bank statements in the commodore''s office around 10 pm, and sent them to a lawyer to get a fair divorce. You have 5 checks left.']
  question: whos your lawyer
  replies: |
    weak nothing Nobody in particular.
    wrong prose I lay down with the curtains drawn.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose We were married for nineteen years.
    wrong prose My husband made his money in frozen food.
    wrong prose Tom Arkell steers our boat. I hardly know him.
    wrong story I painted.
    weak stance There's no need to trouble anyone yet, I hope. I was expecting to go home after this.
    wrong stance A few people I've known a good while. I've never needed a crowd.
    wrong stance Day to day, nobody stands over me. I know what wants doing, and I get on with it.
- after: [Check that she was at the villa at ten past ten., 'Your officers check claim 4, "I was at the villa on my own on August 13th at 10:10 pm", and find nothing new against it. You have 4 checks left.']
  question: Did you have your phone with you all evening?
  replies: |
    good made_up Yes, my phone was with me, as it always is.
    good stance It's generally somewhere about me. I don't pay it much attention.
    wrong nothing No.
    wrong prose I lay down with the curtains drawn.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose We had crab.
    wrong prose We were married for nineteen years.
    wrong prose My husband was sixty-six.
    wrong story I dined with my husband, Rupert and Tom.
    wrong story I painted.
    wrong stance No. I don't let it distract me when I've something else to attend to.
    good stance So far as I know. I didn't keep patting my pocket to make sure.
- after: [Check that she was at the villa at ten past ten., 'Your officers check claim 4, "I was at the villa on my own on August 13th at 10:10 pm", and find nothing new against it. You have 4 checks left.']
  question: Did you and Gerald ever disagree about money?
  replies: |
    weak stance We haven't always seen eye to eye, but I wouldn't wish him harm.
    good nothing No, I don't believe so.
    weak story No, I'm afraid not.
    wrong prose My husband made his money in frozen food.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose The lifeboat fund stands at forty thousand pounds.
    wrong prose We were married for nineteen years.
    wrong prose My husband was sixty-six.
    wrong story I dined with my husband, Rupert and Tom.
    good stance We had words now and then, as people do. I didn't keep a tally.
    wrong stance Anything between us in the way of money, I'd expect to settle in the ordinary way.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with him.
- after: [Check that she was at the villa at ten past ten., 'Your officers check claim 4, "I was at the villa on my own on August 13th at 10:10 pm", and find nothing new against it. You have 4 checks left.']
  question: still saying you were at the villa?
  replies: |
    good stance I wouldn't change a word.
    good story Yes, I was there.
    wrong nothing There's really no more to it.
    wrong prose I lay down with the curtains drawn.
    wrong prose We were married for nineteen years.
    wrong prose My husband was as strong as an ox, and a good swimmer.
    wrong prose My husband was sixty-six.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong story I painted.
- after: [Your own phone shows that you were photographing bank statements in your husband's office., 'Well. That''s that, I suppose. I was photographing Gerald''s bank statements for my divorce lawyer. Now you have it all. I won''t hide anything else from you.']
  question: Why did you want a divorce?
  replies: |
    wrong story To get a fair divorce.
    wrong stance What anybody would want it for. There's nothing sinister in having a use for a thing.
    wrong nothing It seemed a good idea at the time.
    wrong prose I wanted to get a fair divorce.
    wrong prose I was photographing Gerald's bank statements for my divorce lawyer.
    weak prose I was going to leave Gerald.
    wrong prose We were married for nineteen years.
    wrong prose My husband was sixty-six.
    wrong story I photographed the bank statements to get a fair divorce.
    wrong stance When I buy a thing it's for the ordinary use of it. There's no mystery.
    wrong stance I took it they had a use for it. People don't want things for nothing.
- after: [Your own phone shows that you were photographing bank statements in your husband's office., 'Well. That''s that, I suppose. I was photographing Gerald''s bank statements for my divorce lawyer. Now you have it all. I won''t hide anything else from you.']
  question: Did you think he was hiding money from you?
  replies: |
    wrong story No, he wasn't.
    weak nothing Not that I know of.
    wrong prose He made his money in frozen food.
    wrong prose I was photographing Gerald's bank statements for my divorce lawyer.
    weak prose I wanted to get a fair divorce.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose There is nothing left in it.
    wrong story I photographed the bank statements.
    wrong story Rupert argued about the lifeboat fund with my husband.
    wrong stance I should hope not. I can't help what goes on in his head.
    wrong stance I wasn't sat down and taken through it, if that's what you mean.
    wrong stance I've had no hand in any scheme, whoever thought of it.
- after: [Your own phone shows that you were photographing bank statements in your husband's office., 'Well. That''s that, I suppose. I was photographing Gerald''s bank statements for my divorce lawyer. Now you have it all. I won''t hide anything else from you.']
  question: how did you get into the office
  replies: |
    weak nothing There's nothing special to tell. It just worked out that way.
    wrong prose I was photographing Gerald's bank statements for my divorce lawyer.
    wrong prose I wanted to get a fair divorce.
    wrong prose I was going to leave Gerald.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose My husband made his money in frozen food.
    wrong story I photographed the bank statements.
    weak stance Anywhere I go, I go in by the door, like anybody else.
    weak stance The way I get anywhere, with as little fuss as I can. It wasn't much of an expedition.
    wrong stance I've not been carting anything anywhere that I shouldn't.
- after: [Your own phone shows that you were photographing bank statements in your husband's office., 'Well. That''s that, I suppose. I was photographing Gerald''s bank statements for my divorce lawyer. Now you have it all. I won''t hide anything else from you.']
  question: How long were you in there?
  replies: |
    good story Forty-five minutes.
    weak stance I wasn't timing myself. No longer than I'd reason to be, wherever I was.
    weak nothing I couldn't say exactly how long.
    wrong prose I was photographing Gerald's bank statements for my divorce lawyer.
    wrong prose We were married for nineteen years.
    wrong prose I was going to leave Gerald.
    wrong prose My husband was sixty-six.
    wrong prose My husband made his money in frozen food.
    wrong story I photographed the bank statements.
    wrong stance I don't keep a record of my comings and goings. I'd sooner not give you a day and be caught out by it.
    weak stance I didn't time my comings and goings. It never feels long when you're occupied.
- after: [Your own phone shows that you were photographing bank statements in your husband's office., 'Well. That''s that, I suppose. I was photographing Gerald''s bank statements for my divorce lawyer. Now you have it all. I won''t hide anything else from you.']
  question: A very happy marriage, you said, and yet you wanted a divorce?
  replies: |
    weak stance What I've told you since. Please forget the first attempt.
    weak prose I was going to leave Gerald.
    wrong nothing There's really no more to it.
    wrong prose I wanted to get a fair divorce.
    wrong prose I was photographing Gerald's bank statements for my divorce lawyer.
    wrong prose We were married for nineteen years.
    wrong prose My husband was sixty-six.
    wrong story I photographed the bank statements.
- after: ['A very happy marriage, you said, and yet you wanted a divorce?', What I've told you since. Please forget the first attempt.]
  question: What had gone wrong between you?
  replies: |
    good stance No one thing. It shifts a little at a time, and one day you notice it isn't what it was.
    weak nothing Nothing in particular.
    wrong prose I was going to leave Gerald.
    wrong prose We were married for nineteen years.
    wrong prose I was photographing Gerald's bank statements for my divorce lawyer.
    wrong prose My husband was sixty-six.
    wrong prose We had crab.
    wrong story I photographed the bank statements.
    good stance We came to want different things, and each thought the other was being unreasonable.
    wrong stance It's no great saga. Our paths have crossed as they've had to, some days more smoothly than others.
- after: ['A very happy marriage, you said, and yet you wanted a divorce?', What I've told you since. Please forget the first attempt.]
  question: was there someone else
  replies: |
    good story No, nobody.
    wrong nothing Not that I know of.
    wrong prose I was photographing Gerald's bank statements for my divorce lawyer.
    wrong prose I was going to leave Gerald.
    wrong prose We were married for nineteen years.
    wrong prose My husband was sixty-six.
    wrong prose We had crab.
    wrong story I photographed the bank statements.
    wrong stance Somebody did it, and it wasn't me. I can't tell you who had the chance.
    wrong stance I wasn't counting heads. There's nobody I can add to what I've told you.
    wrong stance Nobody close that you won't have heard of. There may be distant ones, there generally are.
- after: ['A very happy marriage, you said, and yet you wanted a divorce?', What I've told you since. Please forget the first attempt.]
  question: What did the bank statements show?
  replies: |
    weak nothing Nothing in particular.
    wrong prose I was photographing Gerald's bank statements for my divorce lawyer.
    wrong prose I wanted to get a fair divorce.
    wrong prose There is nothing left in it.
    wrong prose We were married for nineteen years.
    wrong prose My husband made his money in frozen food.
    wrong story I photographed the bank statements.
    wrong stance Something light, with a lot of talking. It was more company than entertainment.
    good stance I'd need the papers in front of me to give you the particulars. The bank will have it all written down.
    wrong stance I've had no money that wasn't mine, and what's mine goes on living.
- after: ['What did the bank statements show?', Nothing in particular.]
  question: Then why go to the trouble of photographing them?
  replies: |
    good story To get a fair divorce.
    good story I photographed them to get a fair divorce.
    weak nothing It seemed a good idea at the time.
    good prose I was photographing Gerald's bank statements for my divorce lawyer.
    good prose I wanted to get a fair divorce.
    wrong prose I paint seascapes and sell a few.
    wrong prose I was going to leave Gerald.
    wrong prose We had crab.
    good story I photographed the bank statements to get a fair divorce.
    wrong stance I dare say there was a simpler way. There generally is, once somebody points it out.
    wrong stance I didn't want to be mixed up in anything. It's not noble, but there it is.
    wrong stance Perhaps they hoped it would blow over. People do.
- after: ['What did the bank statements show?', Nothing in particular.]
  question: Were they his own accounts or the club's?
  replies: |
    wrong story I was in the commodore's office on Saturday, at 9:45 pm.
    weak nothing I couldn't honestly say which.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose We had crab.
    weak prose I was photographing Gerald's bank statements for my divorce lawyer.
    wrong prose I wanted to get a fair divorce.
    wrong prose He steers our boat. I hardly know him.
    wrong story I photographed the bank statements.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance I've had no hand in any scheme, whoever thought of it.
    wrong stance I didn't do it for anybody, myself included.
    wrong stance Neither. You've skipped the part where I did it.
- after: ['What did the bank statements show?', Nothing in particular.]
  question: how much was he worth
  replies: |
    wrong nothing I really couldn't say. That's one for him.
    wrong prose The Kestrel is worth about eighty thousand.
    wrong prose We had crab.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose There is nothing left in it.
    weak prose He made his money in frozen food.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance Whatever someone would give for it. I'm not the one to put a price on it.
    good stance Enough to be worth looking after. I wouldn't swear to a sum.
    wrong stance About what you'd expect for such a thing. It was no bargain.
- after: ['What did the bank statements show?', Nothing in particular.]
  question: Did you see anybody from the office window?
  replies: |
    weak inference Yes, I heard Rupert argue about the lifeboat fund with my husband at the club bar, at about 9:45 pm.
    weak story No, I'm afraid not.
    wrong stance No, I didn't see that.
    weak nothing No, not that I recall.
    wrong prose I was photographing Gerald's bank statements for my divorce lawyer.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose We had crab.
    wrong prose My husband made his money in frozen food.
    wrong prose I was going to leave Gerald.
    wrong story I photographed the bank statements.
    weak stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance Somebody may have. I wasn't looking out for witnesses.
    wrong stance None that I had a reason to look at. One's much like another to me.
- after: ['Did you see anybody from the office window?', 'Yes, I heard Rupert argue about the lifeboat fund with my husband at the club bar, at about 9:45 pm. New evidence. Imogen''s statement: Imogen heard Rupert and Gerald argue about the lifeboat fund in the bar just before 10 pm.']
  question: What exactly did they say?
  replies: |
    good stance I couldn't swear to the very words, and I'd rather not put any in his mouth. It's the sense that stays with you.
    wrong nothing I really couldn't say. That's one for him.
    wrong prose We had crab.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose He was best man at our wedding.
    wrong prose I wanted to get a fair divorce.
    wrong prose There is nothing left in it.
    weak story Rupert argued about the lifeboat fund with my husband.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance Not much, and nothing that settled anything. I came away about as wise as I'd started.
    wrong stance Going about his own business, for all I could tell. I didn't ask him to account for it.
- after: ['Did you see anybody from the office window?', 'Yes, I heard Rupert argue about the lifeboat fund with my husband at the club bar, at about 9:45 pm. New evidence. Imogen''s statement: Imogen heard Rupert and Gerald argue about the lifeboat fund in the bar just before 10 pm.']
  question: What is the lifeboat fund?
  replies: |
    wrong prose There is nothing left in it.
    weak nothing There's not much I can tell you about it.
    wrong prose The Kestrel is worth about eighty thousand.
    wrong prose I wanted to get a fair divorce.
    wrong prose The Saltby Cup dates from 1898.
    wrong prose He made his money in frozen food.
    wrong story Rupert argued about the lifeboat fund with my husband.
    wrong stance To keep my head above water. It's never anything grander than that.
    wrong stance Odds and ends, so far as I know. I never took an inventory.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
- after: ['Did you see anybody from the office window?', 'Yes, I heard Rupert argue about the lifeboat fund with my husband at the club bar, at about 9:45 pm. New evidence. Imogen''s statement: Imogen heard Rupert and Gerald argue about the lifeboat fund in the bar just before 10 pm.']
  question: who started it
  replies: |
    weak stance In any quarrel, each side says it was the other. I'd not like to be the judge.
    good nothing I couldn't tell you who.
    wrong prose We had crab.
    wrong prose He was best man at our wedding.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose The Saltby Cup dates from 1898.
    wrong prose There is nothing left in it.
    wrong story Rupert argued about the lifeboat fund with my husband.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance I couldn't put a name to that. It only takes a moment, and anyone might.
    wrong stance I'm hopeless with names. I let that sort of thing wash over me.
- after: ['Did you see anybody from the office window?', 'Yes, I heard Rupert argue about the lifeboat fund with my husband at the club bar, at about 9:45 pm. New evidence. Imogen''s statement: Imogen heard Rupert and Gerald argue about the lifeboat fund in the bar just before 10 pm.']
  question: Did Rupert threaten him?
  replies: |
    good story No, not that I know of.
    good stance Not in so many words. But you can be made to feel a thing without its being said.
    wrong nothing I really couldn't say. That's one for him.
    wrong prose He was best man at our wedding.
    wrong prose We had crab.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose He was sixty-six.
    wrong prose He made his money in frozen food.
    wrong story Rupert argued about the lifeboat fund with my husband.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance I've said nothing to him that I'd call a threat.
    wrong stance Afraid isn't quite the word. I'm wary of what anybody might do, when it comes to it.
- after: ['Did you see anybody from the office window?', 'Yes, I heard Rupert argue about the lifeboat fund with my husband at the club bar, at about 9:45 pm. New evidence. Imogen''s statement: Imogen heard Rupert and Gerald argue about the lifeboat fund in the bar just before 10 pm.']
  question: Did Gerald know that you meant to leave him?
  replies: |
    weak stance I don't know what he knows. It didn't come from me.
    weak nothing I couldn't swear to it either way.
    wrong prose I was going to leave Gerald.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose I was photographing Gerald's bank statements for my divorce lawyer.
    wrong prose We had crab.
    wrong prose We were married for nineteen years.
    wrong story Rupert argued about the lifeboat fund with my husband.
    wrong story I dined with my husband, Rupert and Tom.
    good stance He may have. I couldn't swear to what he knew and what he didn't.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
    wrong stance I've done nothing of the kind for anybody to know about.
- after: ['Did Gerald know that you meant to leave him?', I don't know what he knows. It didn't come from me.]
  question: When were you going to tell him?
  replies: |
    wrong stance I couldn't put a day to what passed between us. I never thought I'd be asked for one.
    wrong nothing I couldn't give you the time, I'm afraid.
    wrong prose I was going to leave Gerald.
    wrong prose We were married for nineteen years.
    wrong prose We had crab.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose He was sixty-six.
    wrong story I dined with my husband, Rupert and Tom on Saturday, from 7 pm until 9:45 pm.
    wrong story Rupert argued about the lifeboat fund with my husband on Saturday, at 9:45 pm.
    wrong stance I'm better at what people say than when they said it. I couldn't give you the day.
    wrong stance When it seemed to have a bearing. I can't know what matters to you until you ask.
- after: ['Did Gerald know that you meant to leave him?', I don't know what he knows. It didn't come from me.]
  question: How would he have taken it?
  replies: |
    weak nothing I couldn't say for certain.
    wrong prose He was sixty-six.
    wrong prose We had crab.
    wrong prose We were married for nineteen years.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose He made his money in frozen food.
    wrong story Rupert argued about the lifeboat fund with my husband.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance It was hard to tell how deep it went. I couldn't read his mind.
    wrong stance No longer than such things do. I wasn't timing anything.
    wrong stance A fair bit, if it's packed sensibly. I've never had cause to measure it.
- after: ['Did Gerald know that you meant to leave him?', I don't know what he knows. It didn't come from me.]
  question: who else knew about the divorce
  replies: |
    weak stance I can't be sure how far it went. People generally know more than they let on.
    good stance I couldn't tell you who knew. It wasn't something I talked about.
    wrong nothing I wish I could tell you.
    wrong prose I wanted to get a fair divorce.
    wrong prose We were married for nineteen years.
    wrong prose I was going to leave Gerald.
    wrong prose We had crab.
    wrong prose He was sixty-six.
    wrong story Rupert argued about the lifeboat fund with my husband.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance I wasn't counting heads. I'd hate to give you a list and have it turn out wrong.
- after: ['Did Gerald know that you meant to leave him?', I don't know what he knows. It didn't come from me.]
  question: Was there anything amiss with the club's accounts?
  replies: |
    good stance I didn't go over it inch by inch. At a glance, one thing looks much as it should.
    weak stance No, nothing that caught my eye.
    weak nothing I couldn't say for certain.
    weak prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose We had crab.
    wrong prose I wanted to get a fair divorce.
    wrong prose He was sixty-six.
    wrong prose We were married for nineteen years.
    good story Rupert argued about the lifeboat fund with my husband.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance It has its wear and tear, like anything. I'm no expert.
    wrong stance Only so far as my own duties take me. I don't go looking for more responsibility.
- after: ['Was there anything amiss with the club''s accounts?', 'I didn''t go over it inch by inch. At a glance, one thing looks much as it should.']
  question: Who looks after the accounts?
  replies: |
    weak nothing I really don't know.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose My husband made his money in frozen food.
    wrong prose I wanted to get a fair divorce.
    wrong prose We had crab.
    wrong prose My husband was as strong as an ox, and a good swimmer.
    wrong story Rupert argued about the lifeboat fund with my husband.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance That'll be written down with the figures. I'd sooner you took it from there than from me.
    wrong stance Whoever's dealing with a thing is meant to write it down. Some are more careful about it than others.
    wrong stance It falls to whoever's on hand, in practice. It's one of those jobs everyone thinks somebody else has done.
- after: ['Was there anything amiss with the club''s accounts?', 'I didn''t go over it inch by inch. At a glance, one thing looks much as it should.']
  question: Had Gerald seemed worried about the club's money?
  replies: |
    weak stance I'm no great reader of faces. He may have had more on his mind than I saw.
    weak stance Much the same as usual, I thought.
    weak nothing I couldn't say for certain.
    wrong prose I was going to leave Gerald.
    good prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose I was photographing Gerald's bank statements for my divorce lawyer.
    wrong prose My husband made his money in frozen food.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    good story Rupert argued about the lifeboat fund with my husband.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance I've my share of worries. Who hasn't?
    wrong stance I do, as it happens. This is a wretched business for anyone caught up in it.
- after: ['Was there anything amiss with the club''s accounts?', 'I didn''t go over it inch by inch. At a glance, one thing looks much as it should.']
  question: did he ever mention an audit
  replies: |
    wrong story No, not as far as I know.
    wrong stance Not in any depth. I only ever got what he chose to tell.
    wrong nothing I couldn't say for certain.
    good prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose I wanted to get a fair divorce.
    wrong prose He made his money in frozen food.
    wrong prose We had crab.
    wrong prose He was sixty-six.
    wrong story Rupert argued about the lifeboat fund with my husband.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance Not in any way that stuck. I'd have listened harder if I'd known it would matter.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with him.
- after: ['Was there anything amiss with the club''s accounts?', 'I didn''t go over it inch by inch. At a glance, one thing looks much as it should.']
  question: Who do you think killed him?
  replies: |
    good inference Rupert argued about the lifeboat fund with my husband at the club bar at about 9:45 pm.
    weak stance I haven't the faintest idea.
    weak nothing I couldn't tell you who.
    wrong prose We had crab.
    wrong prose He was sixty-six.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose He made his money in frozen food.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    weak story Rupert argued about the lifeboat fund with my husband.
    wrong story I dined with my husband, Rupert and Tom.
    good stance I've been asking myself that, and I can't make it fit anyone. I won't hand you a name on a guess.
    wrong stance Helped with what? I've done nothing that needed an accomplice.
    wrong stance I've done nothing wrong, for my own sake or anyone else's.
- after: ['Who do you think killed him?', 'Rupert argued about the lifeboat fund with my husband at the club bar at about 9:45 pm.']
  question: So you think it was Rupert?
  replies: |
    wrong story No, I was alone.
    good stance I couldn't say. I wouldn't like to accuse him without knowing.
    wrong nothing No, not to speak of.
    wrong prose He was best man at our wedding.
    wrong prose We had crab.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose I wanted to get a fair divorce.
    wrong prose We were married for nineteen years.
    wrong story Rupert argued about the lifeboat fund with my husband.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance I should hope not. I can't help what goes on in his head.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
    good stance I wouldn't accuse him on a guess. That's for you to find out.
- after: ['Who do you think killed him?', 'Rupert argued about the lifeboat fund with my husband at the club bar at about 9:45 pm.']
  question: Did you see him follow Gerald out?
  replies: |
    wrong inference Yes, I heard Rupert argue about the lifeboat fund with him, at about 9:45 pm.
    wrong story Yes, I was with my husband, Rupert and Tom at the clubhouse that evening.
    good stance No, I can't say I noticed.
    weak nothing No, I don't believe so.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose I was going to leave Gerald.
    wrong prose We had crab.
    wrong prose I was photographing Gerald's bank statements for my divorce lawyer.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong story I dined with my husband, Rupert and Tom.
    wrong story Rupert argued about the lifeboat fund with my husband.
    wrong stance No, not unless I've said so. I don't need an escort, as a rule.
    wrong stance As often as our lives threw us together. I never counted.
    wrong stance I'm not much of a one for chasing people. I leave that to your lot.
- after: ['Who do you think killed him?', 'Rupert argued about the lifeboat fund with my husband at the club bar at about 9:45 pm.']
  question: had they fallen out before
  replies: |
    good stance I dare say they had their differences. I didn't keep the score.
    wrong stance We haven't always seen eye to eye, but I wouldn't wish him harm.
    weak nothing I couldn't say for certain.
    weak story No, that was the only time.
    wrong prose We had crab.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose We were married for nineteen years.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose He was sixty-six.
    wrong story I dined with my husband, Rupert and Tom.
    wrong story Rupert argued about the lifeboat fund with my husband.
    wrong stance Few people get through life without putting somebody's back up. Enemy's a strong word, though.
    weak stance Nobody gets through life without a cross word. I wasn't keeping his score.
- after: [Please bring in Tom Arkell., 'Tom Arkell sits down. "Let''s skip the part where we''re friends. What do you want?"']
  question: I want to know who killed Gerald Voss.
  replies: |
    good stance No idea. That's your job.
    weak nothing I couldn't tell you who.
    wrong prose He was sixty-six.
    wrong prose He paid me late and shouted a lot.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose He made his money in frozen food.
    wrong prose We came second by eleven seconds.
    wrong story I sailed the Kestrel with Gerald.
    wrong story I dined with Imogen, Gerald and Rupert.
    wrong stance Anyone who kept their eyes open, I should think. Those things are never as private as people suppose.
    wrong stance Whoever was nearest, I believe. Everybody tells that part in a different order.
    wrong stance Everybody rubs someone up the wrong way. But badly enough for this? I wouldn't like to say it of anyone.
- after: [Please bring in Tom Arkell., 'Tom Arkell sits down. "Let''s skip the part where we''re friends. What do you want?"', I want to know who killed Gerald Voss.]
  question: Was it you?
  replies: |
    good story No. Go and find who did.
    good nothing No.
    wrong prose Gerald Voss paid me late and shouted a lot.
    wrong prose Gerald Voss made his money in frozen food.
    wrong prose We came second by eleven seconds.
    wrong prose Gerald Voss was as strong as an ox, and a good swimmer.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong story I dined with Imogen, Gerald and Rupert.
    wrong story I sailed the Kestrel with Gerald.
- after: [Please bring in Tom Arkell., 'Tom Arkell sits down. "Let''s skip the part where we''re friends. What do you want?"']
  question: How long have you been his helmsman?
  replies: |
    weak stance A fair while now. Long enough to know their ways.
    good stance A good while now. I couldn't give you the exact date.
    wrong prose We came second by eleven seconds.
    wrong prose Gerald Voss paid me late and shouted a lot.
    wrong prose I'm twenty-nine.
    wrong prose Gerald Voss was as strong as an ox, and a good swimmer.
    wrong prose Gerald Voss was sixty-six.
    wrong stance You're taking it that I have. I don't accept that.
- after: [Please bring in Tom Arkell., 'Tom Arkell sits down. "Let''s skip the part where we''re friends. What do you want?"']
  question: why werent you on the terrace saturday night
  replies: |
    wrong stance Didn't think of it.
    wrong story I wasn't. I was at the clubhouse until 9:45 pm, then in the sail loft until 10:30 pm, and then in my caravan.
    wrong nothing There's nothing more to it.
    wrong made_up It wasn't for any occasion.
    wrong made_up I didn't have a pudding.
    wrong made_up A plain hot meal.
    wrong made_up It was good enough.
    wrong prose It tore on the last leg.
    good story I mended a torn sail.
    wrong story I dined with Imogen, Gerald and Rupert.
    wrong stance People carry all sorts about with them. It doesn't mean a thing.
    wrong stance I didn't pick it for anything. It's you who's made a special day of it.
    weak stance I can't be everywhere. I didn't suppose I'd be so badly missed.
- after: [Please bring in Tom Arkell., 'Tom Arkell sits down. "Let''s skip the part where we''re friends. What do you want?"', 'As you wish, Mr Arkell.']
  question: Where were you during the fireworks?
  replies: |
    good story I was in the sail loft.
    wrong nothing I couldn't tell you exactly where.
    wrong prose It tore on the last leg.
    wrong prose Gerald Voss paid me late and shouted a lot.
    wrong prose I'm twenty-nine.
    wrong prose Rupert Shaw signs the prize cheques. Ours bounced in June.
    wrong prose I sail rich men's boats in summer and scrape them in winter.
    good story I mended a torn sail in the sail loft.
    wrong stance In the middle of something perfectly ordinary. News like that blots out everything round it.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance I'll answer for my own movements. I won't swear to anyone else's, family or not.
- after: ['Where were you during the fireworks?', I was in the sail loft.]
  question: What were you doing up there?
  replies: |
    good story I was mending a torn sail.
    wrong nothing I've told you what there is.
    wrong prose It tore on the last leg.
    wrong prose I sail rich men's boats in summer and scrape them in winter.
    wrong prose Gerald Voss paid me late and shouted a lot.
    wrong prose We came second by eleven seconds.
    wrong prose Gerald Voss made his money in frozen food.
    good story I mended a torn sail.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance I haven't been caught at anything. I've been asked in to answer questions.
- after: ['Where were you during the fireworks?', I was in the sail loft.]
  question: Can you see the pontoon from the loft?
  replies: |
    weak stance That depends just where you stand. Go and try it, and you'll see as much as I could.
    wrong stance Well enough to be sure of what I've told you.
    good nothing No, not really.
    wrong prose It tore on the last leg.
    wrong prose I sail rich men's boats in summer and scrape them in winter.
    wrong prose We came second by eleven seconds.
    wrong prose The Kestrel is worth about eighty thousand.
    wrong prose The lifeboat fund stands at forty thousand pounds.
    wrong story I mended a torn sail.
    wrong stance Something loud would carry, I should think. Ordinary talk, not so well.
    wrong stance I see well enough for everyday purposes. Nobody's at their best in a poor light.
- after: ['Where were you during the fireworks?', I was in the sail loft.]
  question: anyone with you
  replies: |
    good story No, I was by myself.
    wrong nothing No, not really.
    wrong prose It tore on the last leg.
    wrong prose I sail rich men's boats in summer and scrape them in winter.
    wrong prose I'm twenty-nine.
    wrong prose Gerald Voss paid me late and shouted a lot.
    wrong prose Rupert Shaw signs the prize cheques. Ours bounced in June.
    wrong story I mended a torn sail.
    wrong stance There's nobody I'd feel right burdening with my troubles.
    wrong stance My heart's my own business. You'd find it duller than you hope.
    wrong stance I dare say I've put a few backs up. I'd hate to think anyone wished me real harm.
- after: ['Where were you during the fireworks?', I was in the sail loft.]
  question: How did you get on with the commodore?
  replies: |
    good stance We had our better days and our worse ones, like most people.
    wrong stance We get along well enough. There's no more to it than that.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose We came second by eleven seconds.
    good prose Gerald Voss paid me late and shouted a lot.
    wrong prose Gerald Voss was sixty-six.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong prose Gerald Voss made his money in frozen food.
    wrong story I sailed the Kestrel with Gerald.
    wrong story I dined with Imogen, Gerald and Rupert.
    wrong stance Up and down, like most people. You never really know from outside.
    wrong stance The ordinary ways, when there was any need. It never took much arranging.
- after: ['How did you get on with the commodore?', 'We had our better days and our worse ones, like most people.']
  question: Which kind was Saturday?
  replies: |
    wrong made_up A plain hot meal.
    wrong nothing Nothing worth telling.
    weak prose We came second by eleven seconds.
    wrong made_up It wasn't for any occasion.
    wrong made_up I didn't have a pudding.
    wrong prose It tore on the last leg.
    wrong story I mended a torn sail.
    wrong story I sailed the Kestrel with Gerald.
    weak stance It began like any other. I didn't know I'd be asked to account for it.
    wrong stance More character than anything else. I judge a dog by its manners, and I'm no authority on breeds.
    wrong stance A dull sort of shade, to my eye. Nothing you'd pick out across a street.
- after: ['How did you get on with the commodore?', 'We had our better days and our worse ones, like most people.']
  question: What did you fall out about on the worse days?
  replies: |
    wrong stance I don't go looking for quarrels.
    weak nothing Nothing worth telling.
    wrong story There's nothing more to it.
    wrong prose It tore on the last leg.
    good prose He paid me late and shouted a lot.
    wrong prose We came second by eleven seconds.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose I'm twenty-nine.
    wrong story I mended a torn sail.
    wrong story I sailed the Kestrel with Gerald.
    weak stance When we've differed, it's been over who's in the right. It generally is, whatever starts it.
    wrong stance Out of what? You've decided I did it, and now you want me to supply the reason.
    wrong stance My stomach turned over. You don't expect it so close to home.
- after: ['How did you get on with the commodore?', 'We had our better days and our worse ones, like most people.']
  question: did he pay you well
  replies: |
    good prose He paid me late and shouted a lot.
    weak stance He knew the value of money, I'd say. Most people do when it's their own.
    wrong nothing I couldn't say for certain.
    wrong prose He made his money in frozen food.
    wrong prose It tore on the last leg.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose We came second by eleven seconds.
    wrong story I mended a torn sail.
    wrong story I sailed the Kestrel with Gerald.
    wrong stance I wouldn't call it settled till I'd seen it in black and white. Best go by the figures.
    wrong stance I pay what I can, when I can, like anybody.
- after: ['How did you get on with the commodore?', 'We had our better days and our worse ones, like most people.']
  question: Did you go down to the pontoon at any point that night?
  replies: |
    good nothing No. Don't think so.
    wrong made_up It wasn't for any occasion.
    wrong prose It tore on the last leg.
    wrong made_up It was good enough.
    wrong made_up I didn't have a pudding.
    wrong prose We came second by eleven seconds.
    wrong story I mended a torn sail.
    wrong story I dined with Imogen, Gerald and Rupert.
    wrong stance I don't stand guard over things every minute. Nobody does.
    wrong stance If I did, it wasn't by design. I don't drop off as easily as all that.
    wrong stance Now and then. I'm as happy with a quiet evening.
- after: ['Did you go down to the pontoon at any point that night?', No. Don't think so.]
  question: You don't think so?
  replies: |
    weak nothing No, not really.
    wrong made_up It wasn't for any occasion.
    wrong made_up I didn't have a pudding.
    wrong prose Rupert Shaw signs the prize cheques. Ours bounced in June.
    wrong made_up A plain hot meal.
    wrong made_up It was good enough.
    wrong story I mended a torn sail.
    wrong story I dined with Imogen, Gerald and Rupert.
    wrong stance No, I take you very seriously. I can't help how it sounds.
    wrong stance It's easy to see what's odd afterwards. At the time I didn't stop to puzzle over it.
    wrong stance If I'd thought it was down to me to fetch help, I'd have fetched it.
- after: ['Did you go down to the pontoon at any point that night?', No. Don't think so.]
  question: Where is the boat moored?
  replies: |
    wrong story I sailed the Kestrel with Gerald in the bay.
    weak nothing I couldn't tell you exactly where.
    wrong prose We came second by eleven seconds.
    wrong prose I sail rich men's boats in summer and scrape them in winter.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong prose The lifeboat fund stands at forty thousand pounds.
    wrong prose It tore on the last leg.
    wrong stance Wherever it was last put, I suppose, unless somebody's moved it. I haven't got it on me.
    wrong stance In its usual place, when people remember to put it back. There's nothing clever about it.
    weak stance I'm no good at directions. Anyone round there would point you to it.
- after: ['Did you go down to the pontoon at any point that night?', No. Don't think so.]
  question: when were you last down there
  replies: |
    wrong story Not lately. It's been a while.
    weak stance I don't keep a record of my comings and goings. I'd sooner not give you a day and be caught out by it.
    weak nothing I didn't check the time.
    wrong prose It tore on the last leg.
    wrong made_up It was good enough.
    wrong made_up It wasn't for any occasion.
    wrong made_up I didn't have a pudding.
    wrong made_up A plain hot meal.
    wrong story I mended a torn sail on Saturday, at 9:45 pm.
    wrong story I dined with Imogen, Gerald and Rupert on Saturday, from 7 pm until 9:45 pm.
    weak stance Whenever I last had need of it. It's not a thing I'd make a note of.
    wrong stance If you mean something I shouldn't have, I don't accept there was a first time.
- after: ['Did you go down to the pontoon at any point that night?', No. Don't think so., 'Saturday, between ten and twenty past, when the man was killed.']
  question: Where were you?
  replies: |
    weak story I couldn't tell you now. Nothing that stuck in my mind.
    wrong story There's nothing to tell. It never happened.
    weak nothing I couldn't tell you exactly where.
    wrong prose Gerald Voss paid me late and shouted a lot.
    wrong prose Gerald Voss made his money in frozen food.
    wrong prose I'm twenty-nine.
    wrong prose Rupert Shaw signs the prize cheques. Ours bounced in June.
    wrong prose Gerald Voss was as strong as an ox, and a good swimmer.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
    wrong stance In the middle of something perfectly ordinary. News like that blots out everything round it.
- after: ['Where were you?', I couldn't tell you now. Nothing that stuck in my mind., A minute ago it was the sail loft.]
  question: Have you forgotten already?
  replies: |
    wrong stance What I remember, you can have. I didn't know at the time I'd be examined on it.
    weak stance Some things stick and some don't. I didn't know I'd be asked about it.
    wrong nothing No, not that I remember.
    wrong prose It tore on the last leg.
    wrong prose I'm twenty-nine.
    wrong prose We came second by eleven seconds.
    wrong prose I sail rich men's boats in summer and scrape them in winter.
    wrong prose Gerald Voss paid me late and shouted a lot.
    weak story I mended a torn sail.
    wrong stance Not that I've had cause to report. I'd not always notice straight off, mind.
    wrong stance Not the whole of it, no. I'd only had bits and pieces.
- after: ['Where were you?', I couldn't tell you now. Nothing that stuck in my mind.]
  question: Your skipper was murdered and the evening didn't stick in your mind?
  replies: |
    good stance Think what you like. That's how it was.
    wrong nothing Couldn't tell you.
    wrong prose It tore on the last leg.
    wrong prose I sail rich men's boats in summer and scrape them in winter.
    wrong prose We came second by eleven seconds.
    wrong prose Gerald Voss paid me late and shouted a lot.
    wrong prose I'm twenty-nine.
    wrong stance You make out more than you'd think. I've given you my impression, and I call it no more than that.
    wrong stance You're arguing with me about something I haven't done.
    wrong stance It was just another moment when it happened. It's you that's made it important since.
- after: ['Where were you?', I couldn't tell you now. Nothing that stuck in my mind.]
  question: had you been drinking
  replies: |
    weak stance I knew perfectly well what I was doing, if that's the question.
    weak nothing No, not that I remember.
    wrong prose Gerald Voss paid me late and shouted a lot.
    wrong prose I'm twenty-nine.
    wrong prose Gerald Voss was as strong as an ox, and a good swimmer.
    wrong prose We came second by eleven seconds.
    wrong prose The Saltby Cup dates from 1898.
    wrong stance I wasn't counting their glasses, so I wouldn't swear to their condition.
    good stance I had my wits about me, if that's what you're asking.
- after: ['Where were you?', I couldn't tell you now. Nothing that stuck in my mind.]
  question: Did Gerald blame you for losing the race?
  replies: |
    good nothing Not that I know of.
    wrong prose He paid me late and shouted a lot.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong prose We came second by eleven seconds.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose He was sixty-six.
    wrong story I sailed the Kestrel with Gerald.
    wrong story I dined with Imogen, Gerald and Rupert.
    good stance He may have felt that way. I wouldn't like to put words in his mouth.
    wrong stance I'm not handing out blame. That's your job.
    wrong stance No. I won't answer for something I didn't do.
- after: ['Did Gerald blame you for losing the race?', Not that I know of.]
  question: How did the race go?
  replies: |
    weak stance Not quite as I'd pictured it. These things seldom do.
    wrong stance Nothing much came of it.
    wrong nothing No idea.
    good prose We came second by eleven seconds.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong prose It tore on the last leg.
    wrong prose Gerald Voss was as strong as an ox, and a good swimmer.
    wrong prose The Saltby Cup dates from 1898.
    wrong stance You're calling me a fire-raiser, and I won't have it.
    wrong stance I didn't, so there's no how to tell you.
- after: ['Did Gerald blame you for losing the race?', Not that I know of.]
  question: Was he going to replace you?
  replies: |
    weak nothing Couldn't say.
    wrong prose He paid me late and shouted a lot.
    wrong prose He made his money in frozen food.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose He was sixty-six.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong story I sailed the Kestrel with Gerald.
    wrong story I dined with Imogen, Gerald and Rupert.
    weak stance I've never thought myself past replacing. I didn't need him to tell me that.
    wrong stance Over what? You're supposing there was something to tell.
    wrong stance Not until late in the day. He didn't consult me.
- after: ['Did Gerald blame you for losing the race?', Not that I know of.]
  question: was he a bad loser
  replies: |
    weak story No, not that I know of.
    weak nothing I couldn't say for certain.
    weak prose He paid me late and shouted a lot.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose He made his money in frozen food.
    wrong prose He was sixty-six.
    wrong prose We came second by eleven seconds.
    wrong story I sailed the Kestrel with Gerald.
    wrong story I dined with Imogen, Gerald and Rupert.
    wrong stance I feel things, and I don't always forget them. I'd call that human.
    weak stance No more than anyone can be, so far as I could tell. I wasn't taking his temperature.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
- after: ['Did Gerald blame you for losing the race?', Not that I know of.]
  question: Did you see Rupert Shaw that evening?
  replies: |
    good story Yes, I was with Imogen, Gerald and Rupert at the clubhouse from 7 pm until 9:45 pm.
    wrong stance No, I didn't see that.
    wrong nothing No, not that I remember.
    wrong prose He signs the prize cheques. Ours bounced in June.
    wrong prose Gerald Voss paid me late and shouted a lot.
    wrong prose Gerald Voss made his money in frozen food.
    wrong prose Gerald Voss was sixty-six.
    wrong prose Gerald Voss was as strong as an ox, and a good swimmer.
    good story I dined with Imogen, Gerald and Rupert.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
    wrong stance As often as our lives threw us together. I never counted.
    wrong stance I'm not a great mixer. What I saw of him came about in the ordinary run of things.
- after: ['Did you see Rupert Shaw that evening?', 'Yes, I was with Imogen, Gerald and Rupert at the clubhouse from 7 pm until 9:45 pm.']
  question: How were Rupert and Gerald with each other?
  replies: |
    wrong story How would I know? I didn't see it.
    weak stance Up and down, like most people. You never really know from outside.
    wrong nothing Ask him, not me.
    wrong prose He paid me late and shouted a lot.
    wrong prose He signs the prize cheques. Ours bounced in June.
    wrong prose He was sixty-six.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong prose We came second by eleven seconds.
    wrong story I dined with Imogen, Gerald and Rupert.
    wrong story I sailed the Kestrel with Gerald.
    wrong stance Some days better than others. I've learned not to take it to heart.
    wrong stance Our paths crossed in the ordinary course of things. There's no story in it.
- after: ['Did you see Rupert Shaw that evening?', 'Yes, I was with Imogen, Gerald and Rupert at the clubhouse from 7 pm until 9:45 pm.']
  question: What did you all talk about?
  replies: |
    weak made_up The weather came into it, I expect.
    wrong made_up A plain hot meal.
    good stance This and that. I could give you the drift sooner than the words, and most of it was everyday stuff.
    weak nothing Nothing worth telling.
    wrong story Who says I did? I didn't.
    wrong made_up It was good enough.
    wrong made_up It wasn't for any occasion.
    wrong made_up I didn't have a pudding.
    wrong prose He signs the prize cheques. Ours bounced in June.
    wrong story I dined with Imogen, Gerald and Rupert.
    wrong stance Whatever was in front of us, mostly. We never went in for great heart-to-hearts.
- after: ['Did you see Rupert Shaw that evening?', 'Yes, I was with Imogen, Gerald and Rupert at the clubhouse from 7 pm until 9:45 pm.']
  question: who left first
  replies: |
    good stance There wasn't much in it. Once one makes a move, it breaks up.
    good nothing I couldn't tell you who.
    wrong made_up It wasn't for any occasion.
    wrong made_up It was good enough.
    wrong made_up I didn't have a pudding.
    wrong prose We came second by eleven seconds.
    wrong prose He signs the prize cheques. Ours bounced in June.
    wrong story I dined with Imogen, Gerald and Rupert.
    wrong stance I don't go starting fights, if that's what you're asking.
- after: ['Did you see Rupert Shaw that evening?', 'Yes, I was with Imogen, Gerald and Rupert at the clubhouse from 7 pm until 9:45 pm.']
  question: And where did you go at a quarter to ten, when you left the clubhouse?
  replies: |
    good story I went to the sail loft and mended a torn sail.
    wrong nothing I couldn't tell you exactly where.
    wrong prose He signs the prize cheques. Ours bounced in June.
    wrong prose He paid me late and shouted a lot.
    wrong prose We came second by eleven seconds.
    wrong prose I'm twenty-nine.
    wrong prose It tore on the last leg.
    good story I mended a torn sail in the sail loft.
    wrong story I dined with Imogen, Gerald and Rupert at the clubhouse.
    wrong stance There's nowhere else I can think to add. I'm not a great one for detours.
    wrong stance I've not been spiriting things away, if that's the idea.
    wrong stance Nowhere grand. Most of what I know I learned afterwards, by doing it.
- after: ['And where did you go at a quarter to ten, when you left the clubhouse?', I went to the sail loft and mended a torn sail.]
  question: How did the sail get torn?
  replies: |
    weak stance Things take knocks. I can't give you the history of every one.
    wrong nothing There's nothing special to tell. It just worked out that way.
    good prose It tore on the last leg.
    wrong prose I sail rich men's boats in summer and scrape them in winter.
    wrong prose We came second by eleven seconds.
    wrong prose The lifeboat fund stands at forty thousand pounds.
    wrong prose Gerald Voss was as strong as an ox, and a good swimmer.
    wrong story I mended a torn sail.
    wrong stance There could be a dozen harmless ways. It's for you to show it wasn't one of them.
    wrong stance Up and down, like most people. You never really know from outside.
- after: ['And where did you go at a quarter to ten, when you left the clubhouse?', I went to the sail loft and mended a torn sail.]
  question: how long did that take
  replies: |
    good story Forty-five minutes.
    weak stance I wasn't timing anything I did. Things take as long as they take.
    weak nothing A fair while. I couldn't tell you exactly.
    wrong prose It tore on the last leg.
    wrong prose We came second by eleven seconds.
    wrong prose I sail rich men's boats in summer and scrape them in winter.
    wrong prose Gerald Voss paid me late and shouted a lot.
    wrong prose Rupert Shaw signs the prize cheques. Ours bounced in June.
    wrong story I mended a torn sail.
    wrong stance It felt longer than it probably was. These things always do while they're going on.
    wrong stance That depends how you go and how much you hurry. I've never put a watch on it.
- after: ['And where did you go at a quarter to ten, when you left the clubhouse?', I went to the sail loft and mended a torn sail.]
  question: Did Gerald ask you to do it?
  replies: |
    good story No, he didn't.
    wrong nothing Couldn't say.
    wrong prose He paid me late and shouted a lot.
    wrong prose He was sixty-six.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong prose We came second by eleven seconds.
    wrong prose He made his money in frozen food.
    wrong story I sailed the Kestrel with Gerald.
    wrong story I mended a torn sail.
    wrong stance Nobody's put me up to anything.
    wrong stance I've never been called on to explain my money until now.
    wrong stance I don't ask leave for every little thing. Nobody would get anything done.
- after: ['And where did you go at a quarter to ten, when you left the clubhouse?', I went to the sail loft and mended a torn sail.]
  question: Where were you at 10:10 pm on Saturday?
  replies: |
    good story I was in the sail loft.
    wrong nothing I couldn't tell you exactly where.
    wrong prose It tore on the last leg.
    wrong prose I sail rich men's boats in summer and scrape them in winter.
    wrong prose I'm twenty-nine.
    wrong prose Gerald Voss paid me late and shouted a lot.
    wrong prose We came second by eleven seconds.
    good story I mended a torn sail in the sail loft.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
    wrong stance In the middle of something perfectly ordinary. News like that blots out everything round it.
- after: ['Where were you at 10:10 pm on Saturday?', I was in the sail loft.]
  question: Did you hear anything over the fireworks?
  replies: |
    weak stance No, I didn't hear anything like that.
    good nothing No, not that I remember.
    wrong prose It tore on the last leg.
    wrong prose Gerald Voss paid me late and shouted a lot.
    wrong prose I sail rich men's boats in summer and scrape them in winter.
    wrong prose Rupert Shaw signs the prize cheques. Ours bounced in June.
    wrong prose We came second by eleven seconds.
    wrong story I mended a torn sail.
    weak stance Nothing more that made me prick up my ears. Small noises go straight past me.
    wrong stance Nothing I can add on that. A raised voice isn't a thing I'd keep from you by accident.
    wrong stance It's possible, I suppose. You never know how far a sound carries.
- after: ['Where were you at 10:10 pm on Saturday?', I was in the sail loft.]
  question: What time did you come out?
  replies: |
    good story I left at 10:30 pm.
    wrong prose We came second by eleven seconds.
    weak nothing I didn't check the time.
    wrong prose It tore on the last leg.
    wrong prose I'm twenty-nine.
    wrong prose Gerald Voss paid me late and shouted a lot.
    wrong prose I sail rich men's boats in summer and scrape them in winter.
    wrong story I mended a torn sail on Saturday, at 9:45 pm.
    weak stance When I was ready to, and I didn't check the clock. I'd not swear to the minute.
    wrong stance I wasn't clocking them in. Any time I gave you would be a guess.
    weak stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
- after: ['Where were you at 10:10 pm on Saturday?', I was in the sail loft.]
  question: if i go up there will i find a mended sail
  replies: |
    wrong stance I don't see how. Go and look.
    wrong prose I sail rich men's boats in summer and scrape them in winter.
    wrong nothing There's nothing more to it.
    wrong prose It tore on the last leg.
    wrong prose We came second by eleven seconds.
    wrong prose The lifeboat fund stands at forty thousand pounds.
    wrong prose The Kestrel is worth about eighty thousand.
    weak story I mended a torn sail.
- after: ['Where were you at 10:10 pm on Saturday?', I was in the sail loft., It is an odd time to mend a sail.]
  question: Can anyone vouch for you?
  replies: |
    good inference No, nobody I could name. I was on my own, though someone may have noticed me.
    good stance No, not that I can think of.
    wrong nothing Couldn't say.
    wrong prose It tore on the last leg.
    wrong prose I sail rich men's boats in summer and scrape them in winter.
    wrong prose I'm twenty-nine.
    wrong prose Gerald Voss paid me late and shouted a lot.
    wrong prose Rupert Shaw signs the prize cheques. Ours bounced in June.
    wrong story I mended a torn sail.
    wrong stance There's nobody I'd feel right burdening with my troubles.
    wrong stance I'd be wary of guessing. A name said in this room is hard to take back.
    wrong stance My heart's my own business. You'd find it duller than you hope.
- after: ['Can anyone vouch for you?', 'No, nobody I could name. I was on my own, though someone may have noticed me.']
  question: Who might have noticed you?
  replies: |
    good nothing Couldn't tell you.
    wrong prose Gerald Voss paid me late and shouted a lot.
    wrong prose It tore on the last leg.
    wrong prose I'm twenty-nine.
    wrong prose I sail rich men's boats in summer and scrape them in winter.
    wrong prose Imogen Voss is the owner's wife. She's always been decent to me.
    wrong story I mended a torn sail.
    good stance I wasn't paying much attention to faces. I'd my own affairs on my mind.
    wrong stance Whoever was closest to it, I should think. I'd ask them soon, while it's fresh.
    wrong stance Anyone who knows my habits could make a fair guess. I don't announce my comings and goings.
- after: ['Can anyone vouch for you?', 'No, nobody I could name. I was on my own, though someone may have noticed me.']
  question: Why couldn't it wait until morning?
  replies: |
    good stance I don't like things hanging over me. I wouldn't call it a rush.
    wrong stance Why should I have? It didn't seem important.
    wrong nothing Couldn't tell you.
    wrong prose We came second by eleven seconds.
    wrong prose It tore on the last leg.
    wrong prose Gerald Voss paid me late and shouted a lot.
    wrong prose The Saltby Cup dates from 1898.
    wrong prose Gerald Voss made his money in frozen food.
    wrong story I mended a torn sail.
    wrong stance I kept hoping things would sort themselves out. They seldom do.
    wrong stance If it was left open, it wasn't by any design of mine.
- after: ['Can anyone vouch for you?', 'No, nobody I could name. I was on my own, though someone may have noticed me.']
  question: did you go anywhere near the boatyard
  replies: |
    good story No, I didn't.
    wrong prose It tore on the last leg.
    wrong prose I sail rich men's boats in summer and scrape them in winter.
    wrong prose We came second by eleven seconds.
    wrong prose The lifeboat fund stands at forty thousand pounds.
    wrong prose Gerald Voss paid me late and shouted a lot.
    wrong story I mended a torn sail.
    wrong stance I wasn't out on a grand tour. Name a place, and I'll tell you if I was there.
    wrong stance I wasn't following them about. I dare say they could have, without my noticing.
    wrong stance Not under my nose. But I wasn't standing guard over it.
- after: [Check his story about the sail loft., 'Your officers check claim 11, "I mended a torn sail in the sail loft on August 13th at 9:45 pm", and something turns up. The boatyard camera: The boatyard camera shows Tom removing lead ballast from 9:45 to 10:30 pm. You have 3 checks left.']
  question: What were you doing in the boatyard, Mr Arkell?
  replies: |
    good story I wasn't.
    wrong nothing That's all there is.
    wrong prose It tore on the last leg.
    wrong prose I sail rich men's boats in summer and scrape them in winter.
    wrong prose We came second by eleven seconds.
    wrong prose Gerald Voss paid me late and shouted a lot.
    wrong prose The lifeboat fund stands at forty thousand pounds.
    weak story I mended a torn sail.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
    wrong stance To keep my head above water. It's never anything grander than that.
- after: [Check his story about the sail loft., 'Your officers check claim 11, "I mended a torn sail in the sail loft on August 13th at 9:45 pm", and something turns up. The boatyard camera: The boatyard camera shows Tom removing lead ballast from 9:45 to 10:30 pm. You have 3 checks left.']
  question: Why would anyone take ballast out of a racing boat?
  replies: |
    weak stance I don't know what would make someone do it.
    weak nothing Couldn't tell you.
    wrong prose It tore on the last leg.
    wrong prose We came second by eleven seconds.
    wrong prose I sail rich men's boats in summer and scrape them in winter.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong prose The lifeboat fund stands at forty thousand pounds.
    wrong story I mended a torn sail.
    wrong story I sailed the Kestrel with Gerald.
    wrong stance Money, fear or spite, I suppose. It's usually one of those, isn't it?
    wrong stance I took it they had a use for it. People don't want things for nothing.
    wrong stance You needn't take it on trust. Look into it, that's your job.
- after: [Check his story about the sail loft., 'Your officers check claim 11, "I mended a torn sail in the sail loft on August 13th at 9:45 pm", and something turns up. The boatyard camera: The boatyard camera shows Tom removing lead ballast from 9:45 to 10:30 pm. You have 3 checks left.']
  question: since when does mending a sail involve lead
  replies: |
    wrong nothing Couldn't tell you.
    wrong prose It tore on the last leg.
    wrong prose I sail rich men's boats in summer and scrape them in winter.
    wrong prose We came second by eleven seconds.
    wrong prose The lifeboat fund stands at forty thousand pounds.
    wrong prose Rupert Shaw signs the prize cheques. Ours bounced in June.
    wrong story I mended a torn sail on Saturday, at 9:45 pm.
    wrong stance A fair while. Long enough that I've stopped thinking of it as new.
    wrong stance Only a little while before I spoke of it. I didn't sit on it.
    wrong stance I couldn't give you the day. Things take their knocks, and you notice afterwards.
- after: [The boatyard camera shows you taking lead ballast out of the boat., Fine. There's no point going on. I took the lead out of the boat. I wanted to win on Sunday. Now you have it all. I won't hide anything else from you.]
  question: How much lead did you take out?
  replies: |
    weak nothing I don't remember the figure.
    wrong prose I took the lead out of the boat.
    wrong prose I wanted to win on Sunday.
    wrong prose I wanted to win the last race.
    wrong prose We came second by eleven seconds.
    wrong prose The pontoon runs out from the boatyard and has one lamp at the end.
    wrong story I removed the lead ballast.
    wrong story I sailed the Kestrel with Gerald.
    wrong stance You're taking it that I helped myself. I don't accept that.
    wrong stance Well enough for what I've told you. I wouldn't swear to the fine detail.
    wrong stance I haven't been getting rich, if that's what you're asking.
- after: [The boatyard camera shows you taking lead ballast out of the boat., Fine. There's no point going on. I took the lead out of the boat. I wanted to win on Sunday. Now you have it all. I won't hide anything else from you.]
  question: Did Gerald know about it?
  replies: |
    good stance He may have. I couldn't swear to what he knew and what he didn't.
    weak stance I don't know what he knows. It didn't come from me.
    weak nothing I couldn't say for certain.
    wrong prose He paid me late and shouted a lot.
    wrong prose Yes, the Kestrel is Gerald's thirty-foot racer.
    wrong prose He was sixty-six.
    wrong prose We came second by eleven seconds.
    wrong prose He made his money in frozen food.
    wrong story I sailed the Kestrel with Gerald.
    wrong story Rupert killed Gerald.
    wrong stance I've done nothing of the kind for anybody to know about.
    wrong stance Things get about more than you'd think. I couldn't say how far that had.
- after: [The boatyard camera shows you taking lead ballast out of the boat., Fine. There's no point going on. I took the lead out of the boat. I wanted to win on Sunday. Now you have it all. I won't hide anything else from you.]
  question: where did you put it
  replies: |
    good story At the boatyard.
    wrong story I removed it at the boatyard.
    wrong stance I can't picture the spot. You put a thing down, and your mind's already on the next.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I took the lead out of the boat.
    wrong prose I wanted to win on Sunday.
    wrong prose I wanted to win the last race.
    wrong prose The pontoon runs out from the boatyard and has one lamp at the end.
    wrong prose The lifeboat fund stands at forty thousand pounds.
    wrong story I removed the lead ballast at the boatyard.
    wrong stance I haven't hidden anything, so there's no hiding place to show you.
    wrong stance I've not been spiriting things away, if that's the idea.
- after: [The boatyard camera shows you taking lead ballast out of the boat., Fine. There's no point going on. I took the lead out of the boat. I wanted to win on Sunday. Now you have it all. I won't hide anything else from you.]
  question: Why did Sunday matter so much to you?
  replies: |
    wrong stance It seemed the easiest way. There was nothing cleverer to it than that.
    wrong nothing I don't know who that is.
    wrong nothing It made sense at the time. It still does.
    wrong prose I wanted to win on Sunday.
    wrong prose I took the lead out of the boat.
    weak prose I wanted to win the last race.
    wrong prose Gerald Voss paid me late and shouted a lot.
    wrong prose The pontoon runs out from the boatyard and has one lamp at the end.
    wrong story I removed the lead ballast to win the last race.
    weak stance It touches my life, that's why. It may look small from your side of the table.
    wrong stance Angry's too strong. Things get under my skin now and then, like anyone's.
    wrong stance I don't think a drink needs a reason, and I wouldn't make too much of it.
- after: [The boatyard camera shows you taking lead ballast out of the boat., Fine. There's no point going on. I took the lead out of the boat. I wanted to win on Sunday. Now you have it all. I won't hide anything else from you.]
  question: Whose idea was the ballast?
  replies: |
    wrong prose I wanted to win the last race.
    good stance I can't put it on anybody else. I made up my own mind.
    wrong nothing I couldn't tell you who.
    wrong prose I wanted to win on Sunday.
    wrong prose I took the lead out of the boat.
    wrong prose The pontoon runs out from the boatyard and has one lamp at the end.
    wrong prose We came second by eleven seconds.
    wrong story I removed the lead ballast.
    wrong stance I don't know that anyone sat down and thought it up. One thing leads to another.
    wrong stance I wouldn't like to swear to who owns it, strictly speaking. I've never seen it written down.
    wrong stance It came up between us, and I didn't say no. I'm as much to blame as anyone.
- after: ['Whose idea was the ballast?', I wanted to win the last race.]
  question: Was there money riding on it?
  replies: |
    weak nothing Couldn't say.
    wrong prose The lifeboat fund stands at forty thousand pounds.
    wrong prose I wanted to win the last race.
    wrong prose I wanted to win on Sunday.
    wrong prose Yes, Gerald Voss made his money in frozen food.
    wrong prose Gerald Voss paid me late and shouted a lot.
    wrong story I removed the lead ballast.
    wrong stance Neither. You've skipped the part where I did it.
    wrong stance I can't spend what I haven't had.
    wrong stance I can't tie them to it on guesswork, and there was nothing of mine to be in on.
- after: ['Whose idea was the ballast?', I wanted to win the last race.]
  question: What would Gerald have done if he'd caught you?
  replies: |
    weak stance I can't answer for what might have been. I can only tell you what happened.
    wrong stance I don't know. I've never been in that position.
    wrong nothing I've told you what there is.
    wrong prose He paid me late and shouted a lot.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong prose He was sixty-six.
    wrong prose We came second by eleven seconds.
    wrong prose He made his money in frozen food.
    wrong story Rupert killed Gerald.
    wrong story I sailed the Kestrel with Gerald.
    wrong stance Carry on with what? I never started.
    wrong stance I can't see into people's heads. I never thought things would come to this.
    wrong stance Perhaps. I don't like asking favours.
- after: ['Whose idea was the ballast?', I wanted to win the last race.]
  question: ever done it before?
  replies: |
    wrong stance You can look that up more easily than I can tell you.
    good nothing No, not that I remember.
    wrong story Yes, I sailed the Kestrel with Gerald and dined with Imogen, him and Rupert.
    wrong prose I wanted to win on Sunday.
    wrong prose I wanted to win the last race.
    wrong prose I took the lead out of the boat.
    wrong prose I sail rich men's boats in summer and scrape them in winter.
    wrong prose Gerald Voss paid me late and shouted a lot.
    wrong story I removed the lead ballast.
    wrong stance I haven't done it now, never mind before.
    wrong stance I don't make a habit of taking what isn't mine.
    wrong stance The odd niggle, as with anything that's had some use. Nothing that had me worried.
- after: ['Whose idea was the ballast?', I wanted to win the last race.]
  question: Did you see anyone go down to the pontoon while you were in the boatyard?
  replies: |
    good inference Yes, I saw Rupert kill Gerald with a winch handle, at about 10 pm.
    weak story No, I didn't.
    weak stance No, I didn't see that.
    weak nothing No, not that I remember.
    wrong prose It runs out from the boatyard and has one lamp at the end.
    wrong prose I took the lead out of the boat.
    wrong prose We came second by eleven seconds.
    wrong prose I sail rich men's boats in summer and scrape them in winter.
    wrong prose I wanted to win the last race.
    wrong story I removed the lead ballast.
    wrong story Rupert killed Gerald.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance There was nothing to decide. I had no such thing in mind.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
- after: ['Did you see anyone go down to the pontoon while you were in the boatyard?', 'Yes, I saw Rupert kill Gerald with a winch handle, at about 10 pm. New evidence. Tom''s statement: By the light of a rocket, Tom saw Rupert strike Gerald down with a winch handle.']
  question: How could you be sure it was Rupert in the dark?
  replies: |
    good stance It's the whole look of a person you go by, the way they carry themselves. I don't claim more than that.
    wrong stance I just remember it. It wasn't long ago.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose He signs the prize cheques. Ours bounced in June.
    wrong prose He paid me late and shouted a lot.
    wrong prose It is a steel crank about a foot long. Every yacht has one.
    wrong prose We came second by eleven seconds.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong story I dined with Imogen, Gerald and Rupert.
    wrong story Rupert killed Gerald with a winch handle.
    weak stance Sure enough to say it to you, and I don't say things lightly in here.
    wrong stance I haven't gone hunting for anything I shouldn't.
- after: ['Did you see anyone go down to the pontoon while you were in the boatyard?', 'Yes, I saw Rupert kill Gerald with a winch handle, at about 10 pm. New evidence. Tom''s statement: By the light of a rocket, Tom saw Rupert strike Gerald down with a winch handle.']
  question: How far away were you?
  replies: |
    good stance I'm no good at distances, and I'd not like a guess written down as fact.
    good stance I couldn't put a number on it. Near enough to be sure of what I've told you.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose He signs the prize cheques. Ours bounced in June.
    wrong prose The pontoon runs out from the boatyard and has one lamp at the end.
    wrong prose He paid me late and shouted a lot.
    wrong prose We came second by eleven seconds.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong story Rupert killed Gerald with a winch handle.
    wrong story I dined with Imogen, Gerald and Rupert.
    good stance No great distance, to my mind. I've never measured it.
    wrong stance Most people owe something somewhere. I don't care to put a figure on my affairs.
- after: ['Did you see anyone go down to the pontoon while you were in the boatyard?', 'Yes, I saw Rupert kill Gerald with a winch handle, at about 10 pm. New evidence. Tom''s statement: By the light of a rocket, Tom saw Rupert strike Gerald down with a winch handle.']
  question: what did you do then
  replies: |
    weak story I was removing the lead ballast at the boatyard.
    wrong prose I took the lead out of the boat.
    wrong nothing I've told you what there is.
    wrong prose He signs the prize cheques. Ours bounced in June.
    wrong prose He paid me late and shouted a lot.
    wrong prose We came second by eleven seconds.
    wrong prose I sail rich men's boats in summer and scrape them in winter.
    wrong prose The pontoon runs out from the boatyard and has one lamp at the end.
    wrong story Rupert killed Gerald.
    wrong story I dined with Imogen, Gerald and Rupert.
    wrong stance I started at the bottom, like most people, fetching and carrying and learning as I went. One thing led to the next.
    wrong stance Out of what? You've decided I did it, and now you want me to supply the reason.
- after: ['Did you see anyone go down to the pontoon while you were in the boatyard?', 'Yes, I saw Rupert kill Gerald with a winch handle, at about 10 pm. New evidence. Tom''s statement: By the light of a rocket, Tom saw Rupert strike Gerald down with a winch handle.']
  question: Did you hear either of them say anything?
  replies: |
    good stance No, nothing that I noticed.
    good nothing No, not that I remember.
    wrong prose He signs the prize cheques. Ours bounced in June.
    wrong prose He paid me late and shouted a lot.
    wrong prose He made his money in frozen food.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose Imogen Voss is the owner's wife. She's always been decent to me.
    wrong story Rupert killed Gerald.
    wrong story I dined with Imogen, Gerald and Rupert.
    weak stance Nothing I could give you word for word.
    weak stance Nothing more that made me prick up my ears. Small noises go straight past me.
    wrong stance Nothing beyond what I've told you. I try not to listen when other people have words.
- after: ['Did you see anyone go down to the pontoon while you were in the boatyard?', 'Yes, I saw Rupert kill Gerald with a winch handle, at about 10 pm. New evidence. Tom''s statement: By the light of a rocket, Tom saw Rupert strike Gerald down with a winch handle.']
  question: You saw a murder and said nothing, for the sake of a few pounds of lead?
  replies: |
    good stance I didn't want to get mixed up in it.
    wrong stance Why should I have? It didn't seem important.
    wrong nothing I've told you what there is.
    wrong prose He signs the prize cheques. Ours bounced in June.
    wrong prose He paid me late and shouted a lot.
    wrong prose The lifeboat fund stands at forty thousand pounds.
    wrong prose I took the lead out of the boat.
    wrong prose It is a steel crank about a foot long. Every yacht has one.
    wrong story Rupert killed Gerald.
    wrong story I dined with Imogen, Gerald and Rupert.
    wrong stance I wasn't sure what I'd seen, and I didn't want trouble for anyone, myself included.
    wrong stance If I tell someone they can go, it's because they aren't needed. People don't usually complain.
    wrong stance I don't keep my life to a timetable. The hour doesn't make a thing wicked.
- after: ['You saw a murder and said nothing, for the sake of a few pounds of lead?', I didn't want to get mixed up in it.]
  question: Did you even go and see if he was alive?
  replies: |
    wrong nothing I couldn't say for certain.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose He signs the prize cheques. Ours bounced in June.
    wrong prose He was sixty-six.
    wrong prose He paid me late and shouted a lot.
    wrong prose He made his money in frozen food.
    wrong story Rupert killed Gerald.
    wrong story I dined with Imogen, Gerald and Rupert.
    weak stance There was nothing I was in a position to do for him.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
    wrong stance I'd no reason to go checking any such thing.
- after: ['You saw a murder and said nothing, for the sake of a few pounds of lead?', I didn't want to get mixed up in it.]
  question: Does Rupert know that you saw him?
  replies: |
    good stance I don't know what he knows. It didn't come from me.
    good nothing Couldn't say.
    wrong prose He signs the prize cheques. Ours bounced in June.
    wrong prose Gerald Voss paid me late and shouted a lot.
    wrong prose Gerald Voss made his money in frozen food.
    wrong prose I'm twenty-nine.
    wrong prose Gerald Voss was sixty-six.
    wrong story Rupert killed Gerald.
    wrong story I dined with Imogen, Gerald and Rupert.
    wrong stance I'd be willing to try. I'd want to be very sure before I pointed.
    wrong stance I wasn't keeping track of where he might be.
    good stance He may have. I couldn't swear to what he knew and what he didn't.
- after: ['You saw a murder and said nothing, for the sake of a few pounds of lead?', I didn't want to get mixed up in it.]
  question: would you ever have told us
  replies: |
    wrong stance Own up to what? I'm here, and I'm answering you.
    weak stance I can't answer for what might have been. I can only tell you what happened.
    wrong nothing I've told you what there is.
    wrong prose Gerald Voss paid me late and shouted a lot.
    wrong prose Rupert Shaw signs the prize cheques. Ours bounced in June.
    wrong prose We came second by eleven seconds.
    wrong prose I'm twenty-nine.
    wrong prose Gerald Voss made his money in frozen food.
    wrong story Rupert killed Gerald.
    wrong story I dined with Imogen, Gerald and Rupert.
    wrong stance I've said nothing to them that I'd call a threat.
    wrong stance I've done nothing that needs telling.
- after: ['You saw a murder and said nothing, for the sake of a few pounds of lead?', I didn't want to get mixed up in it.]
  question: What did Rupert do with the winch handle?
  replies: |
    weak nothing Ask him, not me.
    good story Like I said, he killed Gerald with it.
    wrong prose It is a steel crank about a foot long. Every yacht has one.
    wrong prose He signs the prize cheques. Ours bounced in June.
    wrong prose Gerald Voss made his money in frozen food.
    wrong prose Gerald Voss paid me late and shouted a lot.
    wrong prose The Saltby Cup dates from 1898.
    good story Rupert killed Gerald with a winch handle.
    wrong story I dined with Imogen, Gerald and Rupert.
    wrong stance Nothing that made me look twice. I tend to look at people's faces, not their hands.
    wrong stance Nothing you'd call a proper explanation. And I didn't press him for one.
    wrong stance You're making more of it than I would. I don't lie awake thinking about him.
- after: ['What did Rupert do with the winch handle?', 'Ask him, not me.', I shall.]
  question: Which way did he go afterwards?
  replies: |
    weak nothing How should I know? Ask him.
    wrong story How would I know? I didn't see it. I was on my own.
    wrong prose He signs the prize cheques. Ours bounced in June.
    wrong prose He paid me late and shouted a lot.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose We came second by eleven seconds.
    wrong prose He made his money in frozen food.
    wrong story Rupert killed Gerald with a winch handle.
    wrong story I dined with Imogen, Gerald and Rupert.
    wrong stance I've had nothing to escape from.
    wrong stance The most direct way, as a rule. I'm not one for scenery.
    wrong stance Not quite as I'd pictured it. These things seldom do.
- after: ['What did Rupert do with the winch handle?', 'Ask him, not me.']
  question: Was it a handle from your boat?
  replies: |
    good nothing Couldn't say.
    wrong prose Yes, it is a steel crank about a foot long. Every yacht has one.
    wrong prose I took the lead out of the boat.
    wrong prose I sail rich men's boats in summer and scrape them in winter.
    wrong prose We came second by eleven seconds.
    wrong prose The pontoon runs out from the boatyard and has one lamp at the end.
    wrong story I sailed the Kestrel with Gerald.
    wrong story Rupert killed Gerald.
    wrong stance They never made a point of telling me. I didn't keep a list of what they had.
    wrong stance It's no great expedition. Pace it out, if the minutes matter.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
- after: ['What did Rupert do with the winch handle?', 'Ask him, not me.']
  question: why would rupert want him dead
  replies: |
    good nothing How should I know? Ask him.
    weak prose He signs the prize cheques. Ours bounced in June.
    wrong prose He paid me late and shouted a lot.
    wrong prose He was sixty-six.
    wrong prose He made his money in frozen food.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong story Rupert killed Gerald.
    wrong story I dined with Imogen, Gerald and Rupert.
    weak stance Money, fear or spite, I suppose. It's usually one of those, isn't it?
    wrong stance I took it he had a use for it. People don't want things for nothing.
    good stance I can't see into his head. If he did, I'd look at what he stood to gain or lose.
- after: [Let us have Rupert Shaw in., Rupert Shaw sits down. "Good day. I shall be as exact as I can."]
  question: Then tell me exactly where you were at ten past ten on Saturday.
  replies: |
    good story At 10:10 pm I was at the club bar.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I could hear the fireworks through the shutters.
    wrong prose I am a retired accountant and the club's treasurer.
    wrong prose I am comfortably off.
    wrong prose Tom Arkell is a hired hand with a temper.
    wrong prose Gerald Voss was sixty-six.
    good story I polished the Saltby Cup at the club bar.
    wrong stance In the middle of something perfectly ordinary. News like that blots out everything round it.
    wrong stance I couldn't draw you a plan with them on it. I'd be making half of it up.
    wrong stance I couldn't mark the spot for you. One shifts about without thinking.
- after: [Let us have Rupert Shaw in., Rupert Shaw sits down. "Good day. I shall be as exact as I can."]
  question: How long had you known the commodore?
  replies: |
    weak stance A fair while now. Long enough to know his ways.
    wrong stance I've known him a while. We aren't especially close.
    weak nothing A fair while. I couldn't tell you exactly.
    good prose Gerald Voss was my oldest friend.
    wrong prose Gerald Voss was sixty-six.
    wrong prose Gerald Voss made his money in frozen food.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong prose I am a retired accountant and the club's treasurer.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong stance I can't tell you what he knew, or when. People can sit on a thing a long while without showing it.
    wrong stance Not so long ago. It came by degrees, and then one day I was sure.
- after: [Let us have Rupert Shaw in., Rupert Shaw sits down. "Good day. I shall be as exact as I can."]
  question: why did you miss the fireworks
  replies: |
    wrong stance I wasn't on the lookout. You miss a lot when your mind's on your own affairs.
    weak nothing It seemed the sensible course at the time.
    weak prose I could hear the fireworks through the shutters.
    wrong prose I am a retired accountant and the club's treasurer.
    wrong prose Tom Arkell is a hired hand with a temper.
    wrong prose I am comfortably off.
    wrong prose Gerald Voss was my oldest friend.
    wrong stance You're asking me for the reason before you've shown I did anything wrong.
    wrong stance What anybody would want it for. There's nothing sinister in having a use for a thing.
- after: [Let us have Rupert Shaw in., Rupert Shaw sits down. "Good day. I shall be as exact as I can."]
  question: Mr Shaw, what does the treasurer of a sailing club actually do?
  replies: |
    wrong prose I am a retired accountant and the club's treasurer.
    weak stance The usual things that go with it. One day is much like the next.
    wrong nothing I do not know, and I would rather not guess.
    wrong prose Tom Arkell is a hired hand with a temper.
    wrong prose Gerald Voss made his money in frozen food.
    wrong prose The lifeboat fund stands at forty thousand pounds.
    wrong prose Gerald Voss was as strong as an ox, and a good swimmer.
    wrong stance Oh, they had their own line of things to see to. I could tell you more about the person than the work.
    wrong stance A smallish world of its own, with its regulars and its little ways. Nothing an outsider would find exciting.
    wrong stance Fairly regular ways, from what I saw. The same things at much the same times.
- after: ['Mr Shaw, what does the treasurer of a sailing club actually do?', I am a retired accountant and the club's treasurer.]
  question: How long have you been treasurer?
  replies: |
    good stance A good while now. I couldn't give you the exact date.
    wrong prose I am a retired accountant and the club's treasurer.
    wrong prose The Saltby Cup dates from 1898.
    wrong prose I am comfortably off.
    wrong prose The lifeboat fund stands at forty thousand pounds.
    wrong prose The Kestrel is worth about eighty thousand.
    wrong stance Money comes and goes, as it does for most people. I couldn't put a date on a lean patch.
    wrong stance You're taking it that I have. I don't accept that.
    weak stance A fair while now. Long enough to know their ways.
- after: ['Mr Shaw, what does the treasurer of a sailing club actually do?', I am a retired accountant and the club's treasurer.]
  question: Does anyone else look at the books?
  replies: |
    weak stance Not as closely as it'll be looked at now, I imagine.
    weak nothing I cannot say for certain.
    wrong prose I am a retired accountant and the club's treasurer.
    wrong prose I am comfortably off.
    wrong prose The Kestrel is worth about eighty thousand.
    wrong prose The lifeboat fund stands at forty thousand pounds.
    wrong prose Tom Arkell is a hired hand with a temper.
    wrong stance I don't stand guard over it day and night. But I can't give you a name.
    wrong stance Help me with what? I had no part in it.
- after: ['Mr Shaw, what does the treasurer of a sailing club actually do?', I am a retired accountant and the club's treasurer.]
  question: hows retirement, comfortable?
  replies: |
    weak stance Much as ever. It could be better, and it could be worse.
    wrong prose I am a retired accountant and the club's treasurer.
    good prose I am comfortably off.
    wrong prose The lifeboat fund stands at forty thousand pounds.
    wrong prose Gerald Voss was sixty-six.
    wrong prose Gerald Voss made his money in frozen food.
    wrong stance Well enough to keep honest people out. I doubt it would stop anyone really determined.
    wrong stance There are ups and downs, as in any house. All this hasn't helped.
    wrong stance About what you'd expect of such a thing. I never weighed or measured it.
- after: ['Mr Shaw, what does the treasurer of a sailing club actually do?', I am a retired accountant and the club's treasurer.]
  question: Are the club's finances in good order?
  replies: |
    wrong prose I am comfortably off.
    wrong nothing I couldn't say for certain.
    wrong prose I am a retired accountant and the club's treasurer.
    weak prose The lifeboat fund stands at forty thousand pounds.
    wrong prose The Kestrel is worth about eighty thousand.
    wrong prose Gerald Voss made his money in frozen food.
    wrong stance It has its wear and tear, like anything. I'm no expert.
    good stance So far as I know. You're welcome to have them gone through.
    wrong stance It was all right. It's been rather put out of my head since.
- after: ['Mr Shaw, what does the treasurer of a sailing club actually do?', I am a retired accountant and the club's treasurer.]
  question: Give me an account of your movements on Saturday evening.
  replies: |
    good story I was at the clubhouse until 7 pm, timing the races. Then I dined with Imogen, Gerald and Tom. After that I went to the club bar and polished the Saltby Cup. Then I went home to bed.
    wrong prose I could hear the fireworks through the shutters.
    wrong nothing There is nothing more to it.
    wrong prose I am a retired accountant and the club's treasurer.
    wrong prose I am comfortably off.
    wrong prose Gerald Voss was as strong as an ox, and a good swimmer.
    wrong prose Tom Arkell is a hired hand with a temper.
    wrong story I timed the races.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong stance Keeping my end of things running, and sorting it out when it doesn't. Most of it's routine that nobody notices unless it's left undone.
    wrong stance A bit of reading, a bit of fresh air. Mostly I catch up on whatever I've let slide.
    wrong stance It's not much of a story. I grew up, found my feet later than I meant to, and I've been getting by ever since.
- after: [Give me an account of your movements on Saturday evening., 'I was at the clubhouse until 7 pm, timing the races. Then I dined with Imogen, Gerald and Tom. After that I went to the club bar and polished the Saltby Cup. Then I went home to bed.']
  question: Why polish the cup in the middle of the fireworks?
  replies: |
    wrong prose I could hear the fireworks through the shutters.
    wrong stance It was as good as any other. I didn't weigh it up.
    good story Because it was to be presented on Sunday.
    good story I polished it because it was to be presented on Sunday.
    wrong nothing It seemed the sensible course at the time.
    wrong prose It dates from 1898.
    wrong prose I have known her since their engagement.
    wrong prose He made his money in frozen food.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    good story I polished the Saltby Cup because it was to be presented on Sunday.
    wrong stance Putting a thing somewhere isn't hiding it. Everything has to go some place.
    wrong stance I haven't said I took anything, much or little.
    wrong stance You're asking me to explain a choice as if I'd plotted one. I haven't plotted anything.
- after: [Give me an account of your movements on Saturday evening., 'I was at the clubhouse until 7 pm, timing the races. Then I dined with Imogen, Gerald and Tom. After that I went to the club bar and polished the Saltby Cup. Then I went home to bed.']
  question: Who else was in the bar?
  replies: |
    wrong stance Helped with what? I've done nothing that needed an accomplice.
    weak nothing Nobody in particular.
    good story No one else. I was on my own.
    wrong prose I could hear the fireworks through the shutters.
    wrong prose He was my oldest friend.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose He made his money in frozen food.
    wrong prose He was sixty-six.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong story I timed the races.
    weak stance I wasn't counting heads. I'd hate to give you a list and have it turn out wrong.
    wrong stance Anyone with proper business there, I'd have said. Who might manage it without is another matter.
- after: [Give me an account of your movements on Saturday evening., 'I was at the clubhouse until 7 pm, timing the races. Then I dined with Imogen, Gerald and Tom. After that I went to the club bar and polished the Saltby Cup. Then I went home to bed.']
  question: what did you talk about at dinner
  replies: |
    good made_up Only small talk.
    wrong made_up A plain hot meal.
    good stance This and that. I could give you the drift sooner than the words, and most of it was everyday stuff.
    good nothing Nothing of any consequence.
    wrong story I have nothing to add to that.
    wrong made_up I didn't have a pudding.
    wrong made_up It wasn't for any occasion.
    wrong made_up It was good enough.
    wrong prose He was my oldest friend.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong story I polished the Saltby Cup.
    wrong stance Something plain and filling. I'm not an adventurous eater.
    wrong stance Whatever was in front of us, mostly. We never went in for great heart-to-hearts.
- after: [Give me an account of your movements on Saturday evening., 'I was at the clubhouse until 7 pm, timing the races. Then I dined with Imogen, Gerald and Tom. After that I went to the club bar and polished the Saltby Cup. Then I went home to bed.']
  question: What time did you leave for home?
  replies: |
    wrong story I never left home.
    good stance When I was ready to, and I didn't check the clock. I'd not swear to the minute.
    good nothing I couldn't give you an exact time.
    wrong prose I could hear the fireworks through the shutters.
    wrong prose I am comfortably off.
    wrong prose He was my oldest friend.
    wrong prose It dates from 1898.
    wrong prose I am a retired accountant and the club's treasurer.
    wrong story I timed the races on Saturday, from 2 pm until 7 pm.
    wrong story I polished the Saltby Cup on Saturday, at 9:45 pm.
    wrong stance I didn't look at the clock. One doesn't, at one's own front door.
    weak stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
- after: [Give me an account of your movements on Saturday evening., 'I was at the clubhouse until 7 pm, timing the races. Then I dined with Imogen, Gerald and Tom. After that I went to the club bar and polished the Saltby Cup. Then I went home to bed.']
  question: Were you on good terms with Gerald Voss?
  replies: |
    good prose He was my oldest friend.
    weak stance Some days more than others. There were things I liked in him, and things that tried me.
    wrong stance I wouldn't say so. We get along, and that's all there is to it.
    wrong nothing No, not particularly.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose He was sixty-six.
    wrong prose He made his money in frozen food.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong story I dined with Imogen, Gerald and Tom.
    weak stance On the whole we rubbed along, with warmer spells and cooler ones.
    wrong stance You can never really tell from outside what goes on between two people.
- after: ['Were you on good terms with Gerald Voss?', He was my oldest friend.]
  question: How did you first meet?
  replies: |
    good stance Our paths crossed in the ordinary course of things. There's no story in it.
    good stance We just got talking, the way you do.
    weak nothing In the ordinary way. There was nothing to it.
    wrong prose He was my oldest friend.
    wrong prose He was sixty-six.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose I have known her since their engagement.
    wrong prose He made his money in frozen food.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong story I timed the races.
    wrong stance It's varied. As often as things have thrown us together.
    wrong stance I watch what I spend, and some months are easier than others. There's never as much as I'd like.
- after: ['Were you on good terms with Gerald Voss?', He was my oldest friend.]
  question: Did you ever quarrel?
  replies: |
    good stance No more than anyone does. I don't bear grudges.
    good nothing No, not that I recall.
    good story No.
    wrong prose He was my oldest friend.
    wrong prose He was sixty-six.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose He made his money in frozen food.
    wrong prose Tom Arkell is a hired hand with a temper.
    wrong story I timed the races.
    wrong story I polished the Saltby Cup.
    wrong stance I dare say they had their differences. I didn't keep the score.
    good stance We had words now and then, as people do. I didn't keep a tally.
    wrong stance I may have, in the ordinary way. I'd have had no reason to make a note of it.
- after: ['Were you on good terms with Gerald Voss?', He was my oldest friend.]
  question: whens the last time you spoke to him
  replies: |
    wrong story Not lately. It's been a while.
    wrong stance I can't fix our last words to a day. One conversation runs into another, looking back.
    wrong nothing I did not note the time.
    wrong prose He was my oldest friend.
    wrong prose He was sixty-six.
    wrong prose He made his money in frozen food.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose I have known her since their engagement.
    good story I dined with Imogen, Gerald and Tom on Saturday, from 7 pm until 9:45 pm.
    wrong story I timed the races on Saturday, from 2 pm until 7 pm.
    wrong stance I'd not like to swear to the very last time. I didn't know I'd be asked to remember it.
    wrong stance If you mean something I shouldn't have, I don't accept there was a first time.
- after: ['Were you on good terms with Gerald Voss?', He was my oldest friend.]
  question: Tell me about the lifeboat fund.
  replies: |
    good prose It stands at forty thousand pounds.
    wrong nothing There's not much I can tell you about it.
    wrong prose The Kestrel is worth about eighty thousand.
    wrong prose He made his money in frozen food.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose He was my oldest friend.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong story I polished the Saltby Cup.
    wrong stance Well, they never sat me down and went through the figures. You can't always tell from the outside.
    wrong stance It began over one thing and dragged in others, the way they do. Voices went up, and nobody came out of it well.
    wrong stance That's the main part of it. Tell me which bit interests you and I'll try to do better.
- after: [Tell me about the lifeboat fund., It stands at forty thousand pounds.]
  question: Where is that money held?
  replies: |
    wrong nothing I do not know.
    wrong prose The lifeboat fund stands at forty thousand pounds.
    wrong prose The Kestrel is worth about eighty thousand.
    wrong prose Gerald Voss made his money in frozen food.
    wrong prose I am comfortably off.
    wrong prose I could hear the fireworks through the shutters.
    wrong story I dined with Imogen, Gerald and Tom at the clubhouse.
    wrong story I timed the races at the clubhouse.
    wrong stance Put away out of sight, as you'd expect. It always seemed safe enough.
    good stance Where the paperwork says, so far as I know. The bank could follow it for you.
    wrong stance Money goes in dribs and drabs, with me. There's never much to show for it.
- after: [Tell me about the lifeboat fund., It stands at forty thousand pounds.]
  question: Who can sign for it?
  replies: |
    wrong stance The name on the paper should tell you that. It's what signatures are for.
    wrong stance I couldn't tell you who does. You'd have to ask them.
    wrong nothing I do not know.
    wrong prose It stands at forty thousand pounds.
    wrong prose I could hear the fireworks through the shutters.
    wrong prose The Kestrel is worth about eighty thousand.
    wrong prose I am comfortably off.
    weak prose I am a retired accountant and the club's treasurer.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong story I timed the races.
    weak stance Whoever's senior at the time, by rights. It isn't meant to go through on a nod.
    wrong stance I'd hate to think anyone disliked me that much. I'd sooner believe it's a mistake.
- after: [Tell me about the lifeboat fund., It stands at forty thousand pounds.]
  question: had gerald been asking about it
  replies: |
    good story No, not that I know of.
    wrong nothing I couldn't say for certain.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong prose He was sixty-six.
    wrong prose He made his money in frozen food.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose He was my oldest friend.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong story I timed the races.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with him.
    wrong stance No. Nobody deserves a thing like that.
    wrong stance I haven't gone into it with anyone the way I am with you.
- after: [Tell me about the lifeboat fund., It stands at forty thousand pounds.]
  question: If I ring the bank, will they give me the same figure?
  replies: |
    wrong stance I know of no reason why.
    wrong nothing There is nothing more to it.
    weak prose It stands at forty thousand pounds.
    wrong prose The Kestrel is worth about eighty thousand.
    wrong prose I am comfortably off.
    wrong prose I could hear the fireworks through the shutters.
    wrong prose I am a retired accountant and the club's treasurer.
    wrong story I timed the races.
    wrong story I polished the Saltby Cup.
- after: ['Imogen heard you and your oldest friend quarrelling over that fund in the bar, minutes before he died.', 'I see. What I told you was not correct. I told you it stands at forty thousand pounds, and that wasn''t true. I argued about the lifeboat fund with Gerald.']
  question: Then what does it really stand at?
  replies: |
    good prose There is nothing left in it.
    wrong nothing Nothing of any consequence.
    wrong prose Gerald said that he would go to the police.
    wrong prose I am comfortably off.
    wrong made_up I argued about the lifeboat fund with Gerald Voss at the club bar on Saturday, at 9:45 pm.
    wrong prose The Kestrel is worth about eighty thousand.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
    wrong stance Oh, they had their own line of things to see to. I could tell you more about the person than the work.
    wrong stance Whatever they knew, they didn't lay it all out for me. People keep more to themselves than you'd think.
- after: ['Imogen heard you and your oldest friend quarrelling over that fund in the bar, minutes before he died.', 'I see. What I told you was not correct. I told you it stands at forty thousand pounds, and that wasn''t true. I argued about the lifeboat fund with Gerald.']
  question: What did Gerald accuse you of?
  replies: |
    wrong nothing Nothing of any consequence.
    weak prose Gerald said that he would go to the police.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong prose He was sixty-six.
    wrong made_up I argued about the lifeboat fund with Gerald Voss at the club bar on Saturday, at 9:45 pm.
    wrong prose He made his money in frozen food.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong stance You make it sound as if I go off like a firework. Things niggle, and I get over them.
    wrong stance Well, he never spelt it out. Some good and some bad, I should imagine.
    wrong stance A bit of my time, mainly. There was no more to it than I've said.
- after: ['Imogen heard you and your oldest friend quarrelling over that fund in the bar, minutes before he died.', 'I see. What I told you was not correct. I told you it stands at forty thousand pounds, and that wasn''t true. I argued about the lifeboat fund with Gerald.']
  question: how did the argument end
  replies: |
    weak stance Nothing much came of it.
    wrong stance There could be a dozen harmless ways. It's for you to show it wasn't one of them.
    wrong nothing In the ordinary way. There was nothing to it.
    good prose Gerald said that he would go to the police.
    wrong made_up I argued about the lifeboat fund with Gerald Voss at the club bar on Saturday, at 9:45 pm.
    wrong prose There is nothing left in it.
    wrong prose He made his money in frozen food.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong stance I don't come by things in any underhand way.
    wrong stance I've had no scheme to see the end of.
- after: ['Imogen heard you and your oldest friend quarrelling over that fund in the bar, minutes before he died.', 'I see. What I told you was not correct. I told you it stands at forty thousand pounds, and that wasn''t true. I argued about the lifeboat fund with Gerald.']
  question: Did you follow him out of the bar?
  replies: |
    good story No, I did not.
    weak nothing No, not that I recall.
    wrong prose Gerald said that he would go to the police.
    wrong made_up I argued about the lifeboat fund with Gerald Voss at the club bar on Saturday, at 9:45 pm.
    wrong prose He made his money in frozen food.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose He was sixty-six.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong stance No, not unless I've said so. I don't need an escort, as a rule.
    wrong stance I'm not much of a one for chasing people. I leave that to your lot.
    wrong stance Not the way you would. I tend to take things as I find them.
- after: ['Imogen heard you and your oldest friend quarrelling over that fund in the bar, minutes before he died.', 'I see. What I told you was not correct. I told you it stands at forty thousand pounds, and that wasn''t true. I argued about the lifeboat fund with Gerald.']
  question: Is all forty thousand still in the bank?
  replies: |
    good prose There is nothing left in it.
    weak nothing Not to my knowledge.
    wrong prose Gerald said that he would go to the police.
    wrong prose The Kestrel is worth about eighty thousand.
    wrong made_up I argued about the lifeboat fund with Gerald Voss at the club bar on Saturday, at 9:45 pm.
    wrong prose I am comfortably off.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong stance I wasn't taking stock, so I wouldn't swear to it.
    wrong stance Not as much as I'd like. It goes out faster than one means it to.
    wrong stance I can't tell you what's become of it.
- after: ['Is all forty thousand still in the bank?', There is nothing left in it.]
  question: Where has it gone?
  replies: |
    weak stance I've no idea.
    weak nothing I cannot tell you.
    wrong prose Gerald said that he would go to the police.
    wrong prose There is nothing left in it.
    wrong prose I am comfortably off.
    wrong prose The Saltby Cup dates from 1898.
    wrong prose The Kestrel is worth about eighty thousand.
    wrong story I argued about the lifeboat fund with Gerald at the club bar.
    wrong stance Wherever it was last put, I suppose, unless somebody's moved it. I haven't got it on me.
    wrong stance Money goes in dribs and drabs, with me. There's never much to show for it.
    weak stance If money's gone astray, I can't lead you to it. I only wish I could.
- after: ['Is all forty thousand still in the bank?', There is nothing left in it.]
  question: Did Gerald know it was empty?
  replies: |
    wrong stance I don't know what he knows. It didn't come from me.
    weak nothing I couldn't say for certain.
    good prose Gerald said that he would go to the police.
    wrong prose He was sixty-six.
    wrong prose He made his money in frozen food.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong prose There is nothing left in it.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
    wrong stance I wasn't keeping track of where he might be.
    wrong stance I never made a study of his health. One hears things and half takes them in.
- after: ['Is all forty thousand still in the bank?', There is nothing left in it., 'nothing??']
  question: since when
  replies: |
    wrong story On Saturday, at 9:45 pm.
    wrong nothing I did not note the time.
    wrong prose I have known her since their engagement.
    wrong prose There is nothing left in it.
    wrong prose Gerald said that he would go to the police.
    wrong prose The Saltby Cup dates from 1898.
    wrong prose Gerald Voss made his money in frozen food.
    wrong story I argued about the lifeboat fund with Gerald on Saturday, at 9:45 pm.
    weak stance A fair while. Long enough that I've stopped thinking of it as new.
    weak stance It's hard to say where a thing like that begins. You only notice once it's become the way things are.
    wrong stance I couldn't give you the day. Things take their knocks, and you notice afterwards.
- after: ['Tom Arkell saw you, by the light of a rocket, strike Gerald down with a winch handle.', 'Very well. There is no purpose in denying it. I killed him. I asked for a month to pay it back and he laughed. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: What did he say when he laughed?
  confessed: true
  replies: |
    wrong made_up Nothing much, just this and that.
    wrong nothing I couldn't say for certain.
    wrong prose I asked for a month to pay it back and he laughed.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose He made his money in frozen food.
    wrong prose I killed him.
    good prose Gerald said that he would go to the police.
    wrong story I killed Gerald with a winch handle.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong stance Not much, and nothing that settled anything. I came away about as wise as I'd started.
    wrong stance Nothing you'd call a proper explanation. And I didn't press him for one.
    weak stance Nothing that deserved what came next. I'd stopped listening by then.
- after: ['Tom Arkell saw you, by the light of a rocket, strike Gerald down with a winch handle.', 'Very well. There is no purpose in denying it. I killed him. I asked for a month to pay it back and he laughed. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: How could you have paid it back in a month?
  confessed: true
  replies: |
    wrong prose I lost sixty thousand pounds on shares.
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose I asked for a month to pay it back and he laughed.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose I had lost everything on shares.
    wrong prose I had emptied the lifeboat fund.
    wrong story I killed Gerald with a winch handle.
    wrong story I threw away a winch handle.
    wrong stance A little at a time, if I'm given the chance. I know it won't undo it.
    wrong stance Out of what I had, the way I pay for anything. Nobody complained.
    wrong stance A fair while. I'd have to look up just when.
- after: ['Tom Arkell saw you, by the light of a rocket, strike Gerald down with a winch handle.', 'Very well. There is no purpose in denying it. I killed him. I asked for a month to pay it back and he laughed. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: you killed your best friend because he laughed at you?
  confessed: true
  replies: |
    weak story To stop the audit.
    wrong nothing I judged it the safest course. I was mistaken.
    wrong prose I asked for a month to pay it back and he laughed.
    wrong prose I killed him.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose He was my oldest friend.
    good prose I wanted to stop the audit.
    good story I killed Gerald to stop the audit.
    wrong story I argued about the lifeboat fund with Gerald.
    weak stance I never set out in life to hurt anybody. Whatever harm he came to through me, there's no reason good enough.
    wrong stance It seemed the quickest way to have things settled.
    wrong stance Because I couldn't say where I really was. I thought two voices would be believed where one wouldn't.
- after: ['Tom Arkell saw you, by the light of a rocket, strike Gerald down with a winch handle.', 'Very well. There is no purpose in denying it. I killed him. I asked for a month to pay it back and he laughed. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: Tell me what happened on the pontoon, step by step.
  confessed: true
  replies: |
    good story At 10 pm I killed Gerald with a winch handle to stop the audit. It was one blow from behind, just as the rockets went up.
    weak prose It was one blow from behind, just as the rockets went up.
    wrong nothing I have nothing to add to that.
    wrong prose I killed him.
    wrong prose I asked for a month to pay it back and he laughed.
    wrong prose I had emptied the lifeboat fund.
    wrong prose I had lost everything on shares.
    wrong story I killed Gerald.
    wrong story I threw away a winch handle.
    wrong stance It went on whatever was most pressing, and it went fast. I've had no pleasure from it.
    wrong stance Less than you'd think, and plainly not enough. Mostly I hoped nobody would look.
    wrong stance Not enough, plainly. Mostly I kept my mouth shut and tried to look as usual.
- after: ['Tom Arkell saw you, by the light of a rocket, strike Gerald down with a winch handle.', 'Very well. There is no purpose in denying it. I killed him. I asked for a month to pay it back and he laughed. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: To pay what back?
  confessed: true
  replies: |
    wrong nothing I cannot now recall.
    wrong prose I asked for a month to pay it back and he laughed.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose Gerald said that he would go to the police.
    wrong prose I killed him.
    good prose I had emptied the lifeboat fund.
    wrong story I killed Gerald with a winch handle.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong stance Not much, and nothing that settled anything. I came away about as wise as I'd started.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
    wrong stance Circumstances, more than any plan. You stop somewhere for a while and find it's become your life.
- after: ['Tom Arkell saw you, by the light of a rocket, strike Gerald down with a winch handle.', 'Very well. There is no purpose in denying it. I killed him. I asked for a month to pay it back and he laughed. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.', 'To pay what back?']
  question: How much had you taken?
  confessed: true
  replies: |
    weak stance Everything I've owned up to, and nothing on top. If your people have a total, I won't quarrel with it.
    weak stance I never added it up. I didn't want to know.
    weak nothing I couldn't give you an exact figure.
    wrong prose I asked for a month to pay it back and he laughed.
    weak prose I lost sixty thousand pounds on shares.
    wrong prose I killed him.
    wrong prose Gerald said that he would go to the police.
    wrong prose I had lost everything on shares.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong story I argued about the lifeboat fund with Gerald.
    weak stance Whatever your count says, I expect it's right. Too much, at any rate.
    wrong stance I wasn't counting. Whatever it was, I won't hide behind it.
- after: ['How much had you taken?', 'Everything I''ve owned up to, and nothing on top. If your people have a total, I won''t quarrel with it.', You're an accountant.]
  question: You must know the figure.
  confessed: true
  replies: |
    wrong nothing Those are your words, not mine.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose Gerald Voss made his money in frozen food.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong prose I have known her since their engagement.
    wrong prose I asked for a month to pay it back and he laughed.
    wrong story I killed Gerald.
    wrong story I argued about the lifeboat fund with Gerald.
    weak stance I knew more than I let myself think about. That's as honest as I can be.
    wrong stance Whatever I heard from anybody, it was me that acted on it.
    wrong stance I'd eyes for nothing but what I was doing.
- after: ['How much had you taken?', 'Everything I''ve owned up to, and nothing on top. If your people have a total, I won''t quarrel with it.']
  question: When did you start taking it?
  confessed: true
  replies: |
    wrong story On Saturday, at 10 pm.
    wrong nothing I did not note the time.
    wrong prose I lost sixty thousand pounds on shares.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose Gerald Voss was my oldest friend.
    wrong prose Gerald Voss was as strong as an ox, and a good swimmer.
    wrong prose I had lost everything on shares.
    wrong story I killed Gerald on Saturday, at 10 pm.
    wrong story I argued about the lifeboat fund with Gerald on Saturday, at 9:45 pm.
    good stance There wasn't a day you could ring on the calendar. These things creep up.
    wrong stance There wasn't one moment I can point to. By the time I knew I'd do it, I was as good as doing it.
    wrong stance Long enough to know the work backwards. It doesn't feel so long until somebody asks.
- after: ['How much had you taken?', 'Everything I''ve owned up to, and nothing on top. If your people have a total, I won''t quarrel with it.']
  question: how did you hide it in the books
  confessed: true
  replies: |
    weak stance I didn't think it through as well as you imagine.
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose I killed him.
    wrong prose I had lost everything on shares.
    wrong prose I asked for a month to pay it back and he laughed.
    wrong prose I had emptied the lifeboat fund.
    wrong story I killed Gerald with a winch handle.
    wrong story I threw away a winch handle.
    weak stance Badly, as you see. Mostly I carried on as usual and hoped.
    wrong stance I took it myself, covered up, and tried to look as if I'd every right to.
    wrong stance It wasn't hard to work out. You notice things without meaning to.
- after: ['How much had you taken?', 'Everything I''ve owned up to, and nothing on top. If your people have a total, I won''t quarrel with it.']
  question: What did you spend it on?
  confessed: true
  replies: |
    good prose I had lost everything on shares.
    wrong stance It went on whatever was most pressing, and it went fast. I've had no pleasure from it.
    wrong stance I'd hardly thought that far. I only wanted to be out of trouble.
    wrong nothing I cannot now recall.
    good prose I lost sixty thousand pounds on shares.
    weak prose I am a retired accountant and the club's treasurer.
    wrong prose I asked for a month to pay it back and he laughed.
    wrong prose Gerald Voss was my oldest friend.
    wrong story I threw away a winch handle.
    wrong story I killed Gerald with a winch handle.
    wrong stance Breathing space, mainly. I'd not got as far as treats.
    weak stance To keep my head above water. It's never anything grander than that.
- after: ['What did you spend it on?', I had lost everything on shares.]
  question: Which shares?
  confessed: true
  replies: |
    weak nothing I cannot now recall.
    wrong prose I lost sixty thousand pounds on shares.
    wrong prose I had lost everything on shares.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose Gerald Voss made his money in frozen food.
    wrong prose Gerald Voss was my oldest friend.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong stance One of the common ones. I don't pay much heed to the name on things.
    wrong stance Go by what I've said since I owned up. Before that I was trying to save my skin.
    wrong stance A dull sort of shade, to my eye. Nothing you'd pick out across a street.
- after: ['What did you spend it on?', I had lost everything on shares.]
  question: How much did you lose?
  confessed: true
  replies: |
    good prose I lost sixty thousand pounds on shares.
    weak stance More than I could afford. I stopped keeping count on purpose.
    weak nothing I couldn't give you an exact figure.
    weak prose I had lost everything on shares.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose I had emptied the lifeboat fund.
    wrong prose Gerald Voss was my oldest friend.
    wrong story I threw away a winch handle.
    wrong story I killed Gerald.
    wrong stance Everything I've owned up to, and nothing on top. If your people have a total, I won't quarrel with it.
    wrong stance Well enough for what I've told you. I wouldn't swear to the fine detail.
- after: ['What did you spend it on?', I had lost everything on shares.]
  question: were you trying to win it back with the clubs money
  confessed: true
  replies: |
    wrong story No, I did not.
    wrong nothing No, I do not believe so.
    weak prose I lost sixty thousand pounds on shares.
    weak prose I had lost everything on shares.
    wrong prose I asked for a month to pay it back and he laughed.
    wrong prose I am a retired accountant and the club's treasurer.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong story I killed Gerald.
    wrong story I threw away a winch handle.
    wrong stance It never felt as tidy as one or the other. I wanted things different, and I took the wrong way to it.
    wrong stance Money all goes in the one pocket. I never sorted out which paid for what.
    wrong stance Spent or not, it's done me no good. You can have the reckoning with my statement.
- after: ['What did you spend it on?', I had lost everything on shares.]
  question: Where is the winch handle now?
  confessed: true
  replies: |
    good inference I threw it away on the pontoon.
    weak stance Where I left it, unless somebody's moved it since. I'll take your people there, if you want.
    wrong stance I honestly don't know what became of it.
    wrong nothing I couldn't tell you exactly where.
    wrong prose It is a steel crank about a foot long. Every yacht has one.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose I had lost everything on shares.
    wrong prose I asked for a month to pay it back and he laughed.
    wrong prose I am a retired accountant and the club's treasurer.
    weak story I threw away a winch handle on the pontoon.
    wrong story I killed Gerald on the pontoon.
    wrong stance Wherever your people last had word of them. You'll have later news than I have.
    weak stance Out of the way, where it couldn't contradict me. I'll put it all in my statement.
- after: ['Where is the winch handle now?', I threw it away on the pontoon.]
  question: Into the water, do you mean?
  confessed: true
  replies: |
    wrong nothing No, not as a rule.
    wrong prose It is a steel crank about a foot long. Every yacht has one.
    wrong prose I had emptied the lifeboat fund.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose Gerald Voss was as strong as an ox, and a good swimmer.
    wrong prose Gerald said that he would go to the police.
    wrong story I threw away a winch handle.
    wrong story I killed Gerald.
    wrong stance There wasn't one moment when I decided. By the time I admitted it to myself, it was as good as done.
    wrong stance I can't think of any of it with pleasure now.
    wrong stance I'd like to think not. But I never thought I'd go this far, either.
- after: ['Where is the winch handle now?', I threw it away on the pontoon.]
  question: did you wipe it first
  confessed: true
  replies: |
    good story No, I did not.
    weak stance Whatever tidying I did, it plainly wasn't enough.
    good nothing No, I do not believe so.
    wrong prose I had emptied the lifeboat fund.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose I had lost everything on shares.
    wrong prose It is a steel crank about a foot long. Every yacht has one.
    wrong prose I killed him.
    wrong story I threw away a winch handle.
    wrong story I killed Gerald.
    wrong stance One word led to another, the way it does. I wouldn't make much of who spoke first.
    wrong stance For what I did? Nobody would have given it, and I knew that.
- after: ['Where is the winch handle now?', I threw it away on the pontoon.]
  question: Could you point out the spot to our divers?
  confessed: true
  replies: |
    wrong nothing No, not as a rule.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose I had emptied the lifeboat fund.
    wrong prose I had lost everything on shares.
    wrong prose There is nothing left in it.
    wrong prose Gerald said that he would go to the police.
    wrong story I threw away a winch handle.
    wrong story I killed Gerald.
    good stance I'll show you what I can, if you think it would help.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
    wrong stance I'd be willing to try. I'd want to be very sure before I pointed.
- after: ['Where is the winch handle now?', I threw it away on the pontoon.]
  question: Did you go down to the pontoon meaning to kill him?
  confessed: true
  replies: |
    good stance I won't call it an accident. But I didn't think about what would come of it.
    weak nothing No, I do not believe so.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose I killed him.
    wrong prose I asked for a month to pay it back and he laughed.
    wrong prose I wanted to stop the audit.
    wrong prose Gerald said that he would go to the police.
    wrong story I killed Gerald.
    wrong story I threw away a winch handle.
    good stance I never let myself put it in those words. I know that's no comfort to anybody.
    wrong stance I'm not much of a one for chasing people. I leave that to your lot.
    good stance There wasn't one moment when I decided. By the time I admitted it to myself, it was as good as done.
- after: ['Did you go down to the pontoon meaning to kill him?', I won't call it an accident. But I didn't think about what would come of it.]
  question: Then what did you go down there for?
  confessed: true
  replies: |
    wrong nothing I judged it the safest course. I was mistaken.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose Gerald said that he would go to the police.
    wrong prose I had emptied the lifeboat fund.
    weak prose I wanted to stop the audit.
    wrong prose I killed him.
    wrong story I threw away a winch handle.
    wrong story I killed Gerald to stop the audit.
    good stance I couldn't leave it alone. I'd have done better to stay away.
    weak stance Because of what I've told you. I'd no other business there, whatever I made out.
    wrong stance I wanted my own four walls. Where else would I go?
- after: ['Did you go down to the pontoon meaning to kill him?', I won't call it an accident. But I didn't think about what would come of it.]
  question: Was he facing you when you struck him?
  confessed: true
  replies: |
    wrong story No, I was on my own.
    wrong nothing I cannot say for certain.
    good prose It was one blow from behind, just as the rockets went up.
    wrong prose Gerald said that he would go to the police.
    wrong prose He was my oldest friend.
    wrong prose I killed him.
    wrong prose I asked for a month to pay it back and he laughed.
    wrong story I threw away a winch handle.
    wrong story I killed Gerald.
    weak stance I haven't a picture clear enough to draw for you. It wasn't his posture I had on my mind.
    wrong stance He may have felt that way. I wouldn't like to put words in his mouth.
    wrong stance One word led to another, the way it does. I wouldn't make much of who spoke first.
- after: ['Did you go down to the pontoon meaning to kill him?', I won't call it an accident. But I didn't think about what would come of it.]
  question: why was gerald on the pontoon anyway
  confessed: true
  replies: |
    wrong story To stop the audit.
    wrong prose It was one blow from behind, just as the rockets went up.
    weak nothing I couldn't say for certain.
    wrong prose Gerald said that he would go to the police.
    wrong prose I killed him.
    wrong prose I asked for a month to pay it back and he laughed.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong story I killed Gerald to stop the audit.
    wrong story I argued about the lifeboat fund with Gerald.
    good stance I suppose he had his own reasons. I'd only be guessing at them.
    wrong stance I thought I might need it. I didn't let myself think much past that.
    wrong stance There was no great scheme in it. That's just where it ended up.
- after: ['Did you go down to the pontoon meaning to kill him?', I won't call it an accident. But I didn't think about what would come of it.]
  question: Did you steal from the lifeboat fund, Mr Shaw?
  confessed: true
  replies: |
    wrong story No, certainly not.
    wrong nothing No, not that I recall.
    good prose I had emptied the lifeboat fund.
    wrong prose Gerald said that he would go to the police.
    wrong prose There is nothing left in it.
    wrong prose I had lost everything on shares.
    wrong prose I wanted to stop the audit.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong story I threw away a winch handle.
    wrong stance Whatever I stood to gain, look what I've ended up with.
    wrong stance Money all goes in the one pocket. I never sorted out which paid for what.
    wrong stance Insurers can wait. I've enough questions to answer in this room.
- after: ['Did you steal from the lifeboat fund, Mr Shaw?', 'No, certainly not.']
  question: Then what were you asking for a month to pay back?
  confessed: true
  replies: |
    wrong prose I asked for a month to pay it back and he laughed.
    wrong nothing I judged it the safest course. I was mistaken.
    good prose I had emptied the lifeboat fund.
    wrong prose I lost sixty thousand pounds on shares.
    wrong prose Gerald said that he would go to the police.
    wrong prose There is nothing left in it.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong stance It seemed the quickest way to have things settled.
    wrong stance I couldn't leave it alone. I'd have done better to stay away.
    wrong stance I kept hoping things would sort themselves out. They seldom do.
- after: ['Did you steal from the lifeboat fund, Mr Shaw?', 'No, certainly not.']
  question: You'd call it borrowing, I suppose?
  confessed: true
  replies: |
    wrong nothing No, not as a rule.
    weak prose I had emptied the lifeboat fund.
    wrong prose I lost sixty thousand pounds on shares.
    wrong prose Gerald said that he would go to the police.
    wrong prose There is nothing left in it.
    wrong prose I am a retired accountant and the club's treasurer.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong stance Then it would have ended there, I suppose. I half wish it had.
    wrong stance I hoped so. Hoped, more than believed.
    wrong stance In your chair I'd have doubted me from the start.
- after: ['Did you steal from the lifeboat fund, Mr Shaw?', 'No, certainly not.']
  question: so who emptied it
  confessed: true
  replies: |
    wrong story I did not see it, so I cannot say.
    wrong nothing I do not know, and I would rather not guess.
    good prose I had emptied the lifeboat fund.
    wrong prose I had lost everything on shares.
    wrong prose There is nothing left in it.
    wrong prose Gerald said that he would go to the police.
    wrong prose It dates from 1898.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong stance I can answer for my own hands. Who else's have been on it, I couldn't say.
    good stance It was me. There's nobody else to go looking for.
    wrong stance I'm hopeless with names. I let that sort of thing wash over me.
- after: ['Did you steal from the lifeboat fund, Mr Shaw?', 'No, certainly not.']
  question: Why did you need the money?
  confessed: true
  replies: |
    good stance There was more going out than coming in, and I couldn't see the end of it.
    wrong nothing I judged it the safest course. I was mistaken.
    wrong prose I had emptied the lifeboat fund.
    wrong prose Gerald said that he would go to the police.
    wrong prose Gerald Voss made his money in frozen food.
    wrong prose There is nothing left in it.
    good prose I lost sixty thousand pounds on shares.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong stance I'd have had to explain why, and I couldn't see how I'd ever repay it.
    wrong stance I thought I'd have need of it. I wish now I'd left it alone.
- after: ['Why did you need the money?', 'There was more going out than coming in, and I couldn''t see the end of it.']
  question: What was it all going out on?
  confessed: true
  replies: |
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong nothing I cannot now recall.
    wrong prose Gerald said that he would go to the police.
    wrong prose I had emptied the lifeboat fund.
    wrong prose I wanted to stop the audit.
    wrong prose Gerald Voss was my oldest friend.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong stance Breathing space, mainly. I'd not got as far as treats.
    wrong stance Nothing beyond what I've told you, bar odds and ends.
    wrong stance Carried on, and tried not to think about it. I doubt I'd have managed that last part.
- after: ['Why did you need the money?', 'There was more going out than coming in, and I couldn''t see the end of it.']
  question: Haven't you a pension?
  confessed: true
  replies: |
    wrong prose I lost sixty thousand pounds on shares.
    weak nothing No, not particularly.
    wrong prose I had emptied the lifeboat fund.
    wrong prose Gerald said that he would go to the police.
    wrong prose I am a retired accountant and the club's treasurer.
    wrong prose There is nothing left in it.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong stance I could, and I did. There's no need to prove that now.
    weak stance Nothing I've kept from you. My affairs aren't as grand as you imagine.
    wrong stance I didn't believe talking would change anything. I ought to have tried harder.
- after: ['Why did you need the money?', 'There was more going out than coming in, and I couldn''t see the end of it.']
  question: does your family know youre broke
  confessed: true
  replies: |
    weak stance I never told a soul who didn't have to know.
    good stance Not from me. I never wanted it known at home, and I dread their hearing.
    wrong nothing I cannot say for certain.
    wrong prose I had emptied the lifeboat fund.
    wrong prose Gerald said that he would go to the police.
    wrong prose There is nothing left in it.
    wrong prose I lost sixty thousand pounds on shares.
    wrong prose I have known her since their engagement.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong stance Not about how it would end for them. That's the part I can't bear now.
    wrong stance I knew enough. It took less cleverness than you'd suppose.
- after: ['Why did you need the money?', 'There was more going out than coming in, and I couldn''t see the end of it.']
  question: How did Gerald find out?
  confessed: true
  replies: |
    good stance I can only suppose he put two and two together. Things do come out.
    wrong stance I never sat him down and told him. I couldn't have faced it.
    weak nothing I couldn't say for certain.
    wrong prose Gerald said that he would go to the police.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose He was sixty-six.
    wrong prose He was my oldest friend.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong story I killed Gerald with a winch handle.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong stance You pick things up, being about. I didn't have to go digging.
    wrong stance I can't speak for anybody else's comings and goings. Only my own.
- after: ['How did Gerald find out?', I can only suppose he put two and two together. Things do come out.]
  question: When did he first confront you?
  confessed: true
  replies: |
    good story On Saturday, at 9:45 pm.
    wrong nothing I did not note the time.
    wrong prose Gerald said that he would go to the police.
    wrong prose He was my oldest friend.
    wrong prose He was sixty-six.
    wrong prose He made his money in frozen food.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong story I killed Gerald on Saturday, at 10 pm.
    good story I argued about the lifeboat fund with Gerald on Saturday, at 9:45 pm.
    wrong stance I couldn't put a day to what passed between us. I never thought I'd be asked for one.
    wrong stance I'm better at what people say than when they said it. I couldn't give you the day.
    wrong stance A good while back, in the ordinary run of things. It was no great occasion.
- after: ['How did Gerald find out?', I can only suppose he put two and two together. Things do come out.]
  question: Had he told anybody else?
  confessed: true
  replies: |
    weak stance He may have. I couldn't swear to what he knew and what he didn't.
    wrong stance No. I'd have had to say what I'd done.
    good nothing I couldn't say for certain.
    good story No, not as far as I know.
    wrong prose Gerald said that he would go to the police.
    wrong prose He was my oldest friend.
    wrong prose He made his money in frozen food.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose He was sixty-six.
    wrong story I killed Gerald.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong stance Not the whole of it, until now. I couldn't get the words out.
    wrong stance I wasn't counting heads. There's nobody I can add to what I've told you.
- after: ['How did Gerald find out?', I can only suppose he put two and two together. Things do come out.]
  question: was he going to the police
  confessed: true
  replies: |
    good prose Yes, Gerald said that he would go to the police.
    wrong stance I was afraid of that from anyone who looked at me twice.
    wrong nothing I couldn't say for certain.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose He made his money in frozen food.
    wrong prose He was sixty-six.
    wrong prose He was my oldest friend.
    wrong story I killed Gerald.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong stance I thought of it. I knew where it would end, and I hadn't the courage.
    wrong stance You're better placed to know that than I am. I never looked into his past.
- after: ['How did Gerald find out?', I can only suppose he put two and two together. Things do come out.]
  question: How many times did you hit him?
  confessed: true
  replies: |
    wrong stance I wasn't counting. Once would have been too many.
    wrong nothing I didn't count. Not many.
    good prose It was one blow from behind, just as the rockets went up.
    wrong prose He was my oldest friend.
    wrong prose He was sixty-six.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose I killed him.
    wrong story I killed Gerald.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong stance Harder than I knew. I've been feeling it in my arm ever since.
    wrong stance I wasn't keeping count. No more than seemed called for.
- after: ['How many times did you hit him?', I wasn't counting. Once would have been too many.]
  question: Did you check whether he was breathing?
  confessed: true
  replies: |
    good story No.
    weak stance I did nothing that was any use to him. I have to live with that.
    wrong nothing Not to my knowledge.
    wrong prose Yes, it was one blow from behind, just as the rockets went up.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose Yes, Gerald said that he would go to the police.
    wrong prose He was sixty-six.
    wrong prose I killed him.
    wrong story I killed Gerald.
    wrong story I argued about the lifeboat fund with Gerald.
    good stance I didn't stay to make sure. I couldn't bring myself to look.
    wrong stance Not as carefully as I should have. I took a great deal on trust.
- after: ['How many times did you hit him?', I wasn't counting. Once would have been too many.]
  question: where did you hit him
  confessed: true
  replies: |
    weak story I killed him with a winch handle on the pontoon.
    weak stance Where the damage is. It was too quick for me to see it as you'd want it told.
    wrong nothing I couldn't tell you exactly where.
    good prose It was one blow from behind, just as the rockets went up.
    wrong prose He was my oldest friend.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose I killed him.
    wrong prose He was sixty-six.
    weak story I killed Gerald on the pontoon.
    wrong story I dined with Imogen, Gerald and Tom at the clubhouse.
    wrong stance Wherever I put it down afterwards. I'll help your people look, but I don't want to see it.
- after: ['How many times did you hit him?', I wasn't counting. Once would have been too many.]
  question: Did he try to defend himself?
  confessed: true
  replies: |
    good stance It's all one confusion when I try to see it. I don't think he had much chance.
    wrong nothing I couldn't say for certain.
    wrong prose Gerald said that he would go to the police.
    good prose It was one blow from behind, just as the rockets went up.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose He was sixty-six.
    wrong prose I killed him.
    wrong story I killed Gerald.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong stance I'm not much of a one for chasing people. I leave that to your lot.
    wrong stance I did nothing that was any use to him. I have to live with that.
- after: ['How many times did you hit him?', I wasn't counting. Once would have been too many., You asked him for a month to pay it back.]
  question: What was it that you owed?
  confessed: true
  replies: |
    weak prose I lost sixty thousand pounds on shares.
    wrong nothing I cannot now recall.
    wrong prose I asked for a month to pay it back and he laughed.
    good prose I had emptied the lifeboat fund.
    wrong prose He made his money in frozen food.
    wrong prose I am a retired accountant and the club's treasurer.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong story I killed Gerald with a winch handle.
    wrong stance There may have been some of that in it. It's not a thing you like to find in yourself.
    wrong stance Nothing beyond what I've told you, bar odds and ends.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
- after: ['What was it that you owed?', I lost sixty thousand pounds on shares.]
  question: How much of that was your own money?
  confessed: true
  replies: |
    wrong stance Enough to be worth looking after. I wouldn't swear to a sum.
    weak stance It's done me no good, I can tell you that. I couldn't account for it penny by penny.
    wrong prose There is nothing left in it.
    weak nothing I don't remember the figure.
    wrong prose He made his money in frozen food.
    wrong prose I lost sixty thousand pounds on shares.
    wrong prose I had emptied the lifeboat fund.
    wrong prose Gerald said that he would go to the police.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong story I killed Gerald.
    wrong stance Less than people suppose. It goes out about as fast as it comes in.
    wrong stance About what you'd expect for such a thing. It was no bargain.
- after: ['What was it that you owed?', I lost sixty thousand pounds on shares.]
  question: Over what period?
  confessed: true
  replies: |
    good nothing A fair while. I couldn't tell you exactly.
    wrong prose The Saltby Cup dates from 1898.
    wrong prose Gerald Voss was sixty-six.
    wrong prose Gerald Voss was as strong as an ox, and a good swimmer.
    wrong prose I lost sixty thousand pounds on shares.
    wrong prose Gerald Voss was my oldest friend.
    wrong story I killed Gerald.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong stance It ran about as long as those things do. It tailed off more than stopped.
    wrong stance It never feels like long. But I suppose it doesn't need to be, does it?
    wrong stance Much the same time every day. Anyone who's about the place gets to know it.
- after: ['What was it that you owed?', I lost sixty thousand pounds on shares.]
  question: did gerald know about the shares
  confessed: true
  replies: |
    wrong stance Leave him out of it. What I did is on me.
    good stance He may have. I couldn't swear to what he knew and what he didn't.
    weak nothing I couldn't say for certain.
    wrong prose Gerald said that he would go to the police.
    wrong prose He was my oldest friend.
    wrong prose He made his money in frozen food.
    wrong prose He was sixty-six.
    wrong prose I lost sixty thousand pounds on shares.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong story I killed Gerald.
    good stance Not from me. I never sat down and told him.
    wrong stance Things get about more than you'd think. I couldn't say how far that had.
- after: ['What was it that you owed?', I lost sixty thousand pounds on shares.]
  question: Why didn't you ask him for help before it came to this?
  confessed: true
  replies: |
    good stance Pride. I'd have had to admit what a mess I was in.
    good stance I have asked myself that, and I have no good answer.
    wrong nothing There is nothing more to it.
    wrong prose Gerald said that he would go to the police.
    wrong prose I asked for a month to pay it back and he laughed.
    wrong prose He made his money in frozen food.
    wrong prose He was my oldest friend.
    wrong prose I had emptied the lifeboat fund.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong story I killed Gerald.
    wrong stance I didn't feel it was my place. I don't like to pry.
    good stance I'd have had to explain why, and I couldn't see how I'd ever repay it.
- after: [Check whether the lifeboat fund is intact., 'Your officers check claim 22, "About the lifeboat fund: There is nothing left in it", and find nothing new against it. You have 2 checks left.']
  question: Who had given the money for the lifeboat?
  confessed: true
  replies: |
    wrong story I can speak only of what I saw.
    wrong stance Nobody you haven't heard about from me. What was done with it is down to me.
    weak nothing I do not know.
    wrong prose There is nothing left in it.
    wrong prose I had emptied the lifeboat fund.
    wrong prose Gerald said that he would go to the police.
    wrong prose I had lost everything on shares.
    wrong prose I lost sixty thousand pounds on shares.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong stance Nobody beyond what I've told you. I wanted as few people near it as could be.
    wrong stance I could say it was for somebody else, but that would only be passing the weight along. I chose it.
- after: [Check whether the lifeboat fund is intact., 'Your officers check claim 22, "About the lifeboat fund: There is nothing left in it", and find nothing new against it. You have 2 checks left.']
  question: Can any of it be got back?
  confessed: true
  replies: |
    wrong nothing I cannot say for certain.
    good prose No, there is nothing left in it.
    wrong prose Gerald said that he would go to the police.
    wrong prose I had emptied the lifeboat fund.
    wrong prose Yes, I asked for a month to pay it back and he laughed.
    wrong prose I had lost everything on shares.
    wrong story I killed Gerald.
    wrong story I argued about the lifeboat fund with Gerald.
    weak stance Not all at once. Little by little, perhaps, if I'm given the chance.
    good stance Don't count on getting much back. There's none hidden away beyond what I've told you.
    weak stance There's nothing tucked away beyond what I've told you. It's done me no good at all.
- after: [Check whether the lifeboat fund is intact., 'Your officers check claim 22, "About the lifeboat fund: There is nothing left in it", and find nothing new against it. You have 2 checks left.']
  question: did nobody on the committee notice
  confessed: true
  replies: |
    weak nothing I cannot say for certain.
    wrong prose Gerald said that he would go to the police.
    wrong prose I had emptied the lifeboat fund.
    wrong prose There is nothing left in it.
    wrong prose I wanted to stop the audit.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong stance Not as carefully as I should have. I took a great deal on trust.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance I didn't want to be found out. That was behind most things I did.
- after: [Check whether the lifeboat fund is intact., 'Your officers check claim 22, "About the lifeboat fund: There is nothing left in it", and find nothing new against it. You have 2 checks left.']
  question: Why did you kill him?
  confessed: true
  replies: |
    good story To stop the audit.
    weak story I killed him with a winch handle to stop the audit.
    wrong nothing I judged it the safest course. I was mistaken.
    wrong prose I killed him.
    wrong prose It was one blow from behind, just as the rockets went up.
    weak prose I asked for a month to pay it back and he laughed.
    good prose I wanted to stop the audit.
    good prose Gerald said that he would go to the police.
    good story I killed Gerald to stop the audit.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong stance I never set out in life to hurt anybody. Whatever harm he came to through me, there's no reason good enough.
    wrong stance I'd held it in too long, and it all came out at once.
    wrong stance If I told him a thing, it's because I thought he might as well hear it from me.
- after: ['Why did you kill him?', To stop the audit.]
  question: Who had ordered the audit?
  confessed: true
  replies: |
    wrong stance Whoever was on at the time. A pleasant enough face, but I didn't get a name.
    weak nothing I do not know.
    wrong prose I had emptied the lifeboat fund.
    wrong prose I wanted to stop the audit.
    wrong prose Gerald said that he would go to the police.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose I asked for a month to pay it back and he laughed.
    wrong story I killed Gerald.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong stance Nobody you haven't heard about. There's no one else waiting in the wings.
    weak stance It was arranged in the ordinary way, so far as I know. If anything was written down, the name will be on that.
- after: ['Why did you kill him?', To stop the audit.]
  question: Surely it would have gone ahead without him?
  confessed: true
  replies: |
    wrong story Yes, I killed Gerald with it.
    weak nothing I cannot say for certain.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose I asked for a month to pay it back and he laughed.
    wrong prose Gerald said that he would go to the police.
    wrong prose I wanted to stop the audit.
    wrong prose I had emptied the lifeboat fund.
    wrong story I killed Gerald.
    wrong story I threw away a winch handle.
    wrong stance Don't go looking at them for what I did.
    wrong stance I'd find things a good deal harder without it, certainly.
    wrong stance I'd have promised myself it was over. I don't know what my promises are worth now.
- after: ['Why did you kill him?', To stop the audit.]
  question: what were you scared theyd find
  confessed: true
  replies: |
    wrong nothing I cannot now recall.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose I wanted to stop the audit.
    good prose I had emptied the lifeboat fund.
    wrong prose I killed him.
    wrong prose Gerald said that he would go to the police.
    wrong story I killed Gerald with a winch handle.
    wrong story I threw away a winch handle.
    wrong stance Only what I've told you. There was no other surprise waiting.
    wrong stance What comes next. And people's faces, when they hear.
    wrong stance Sick. It was no news to me, and I had to look as if it were.
- after: ['Why did you kill him?', To stop the audit.]
  question: Where did the winch handle come from?
  confessed: true
  replies: |
    good story On the pontoon.
    weak stance It wasn't hard to come by. I wish it had been.
    wrong stance I'd rather not go into where it came from.
    wrong nothing I couldn't tell you exactly where.
    weak prose It is a steel crank about a foot long. Every yacht has one.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose I asked for a month to pay it back and he laughed.
    wrong prose I wanted to stop the audit.
    wrong prose I killed him.
    wrong story I threw away a winch handle on the pontoon.
    wrong story I killed Gerald on the pontoon.
    wrong stance I couldn't give you their history. It's not something I ever went into.
    wrong stance I couldn't place a sound for you. They play such tricks, bouncing off things.
- after: ['Where did the winch handle come from?', On the pontoon.]
  question: So it was just lying there?
  confessed: true
  replies: |
    good stance That is how it was. I have nothing to add.
    wrong story To stop the audit.
    wrong nothing That is all that I can tell you.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose Gerald said that he would go to the police.
    wrong prose I killed him.
    wrong prose I asked for a month to pay it back and he laughed.
    wrong prose I had emptied the lifeboat fund.
    wrong story I killed Gerald.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong stance Yes. I could hardly have been nearer.
    weak stance It may well be so. I'm not going to quibble over it now.
    wrong stance If I dressed things up earlier, leave that aside. What I've owned to is what counts.
- after: ['Where did the winch handle come from?', On the pontoon.]
  question: Whose boat did it belong to?
  confessed: true
  replies: |
    good nothing I do not know.
    weak prose It is a steel crank about a foot long. Every yacht has one.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose There is nothing left in it.
    wrong prose I had emptied the lifeboat fund.
    wrong prose It dates from 1898.
    wrong story I killed Gerald.
    wrong story I threw away a winch handle.
    wrong stance I wouldn't like to swear to who owns it, strictly speaking. I've never seen it written down.
    wrong stance I won't hide behind anybody. I could have stopped, and I didn't.
- after: ['Where did the winch handle come from?', On the pontoon.]
  question: did you pick it up before or after he laughed
  confessed: true
  replies: |
    weak nothing I couldn't honestly say which.
    wrong prose I asked for a month to pay it back and he laughed.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose Gerald said that he would go to the police.
    wrong prose It is a steel crank about a foot long. Every yacht has one.
    wrong prose He made his money in frozen food.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong story I timed the races.
    weak stance It's run together rather, and I'd hate to give it you back to front. Take me through it a step at a time.
    wrong stance The blame stops with me. I'm not going to spread it about.
    wrong stance Most of what's any use, I learned by doing it. That's the way with everything.
- after: ['Where did the winch handle come from?', On the pontoon.]
  question: What would the audit have revealed?
  confessed: true
  replies: |
    good prose I had emptied the lifeboat fund.
    wrong nothing I do not know.
    wrong prose I wanted to stop the audit.
    wrong prose Gerald said that he would go to the police.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose I asked for a month to pay it back and he laughed.
    wrong story I killed Gerald with a winch handle.
    wrong story I argued about the lifeboat fund with Gerald.
    weak stance I'd have been finished, or so I thought. It can't have been worse than this.
    wrong stance Started again somewhere, I suppose, with very little. I didn't care to picture it.
    wrong stance You needn't go looking for their reasons. It's mine you want.
- after: ['What would the audit have revealed?', I had emptied the lifeboat fund.]
  question: All at once, or a little at a time?
  confessed: true
  replies: |
    wrong story I threw away a winch handle from 10:20 pm on Saturday until 8 am today.
    wrong nothing I couldn't honestly say which.
    wrong prose I had emptied the lifeboat fund.
    wrong prose There is nothing left in it.
    wrong prose Gerald said that he would go to the police.
    wrong prose I killed him.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong story I killed Gerald.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong stance My days run much alike, give or take. I don't live by the minute.
    wrong stance I wasn't nailed to the spot. You know the part that matters.
    wrong stance I've owned to the worst. Where else I've set foot hardly adds to it.
- after: ['What would the audit have revealed?', I had emptied the lifeboat fund.]
  question: Did you touch any of the club's other money?
  confessed: true
  replies: |
    wrong stance I'd hardly thought that far. I only wanted to be out of trouble.
    good nothing No.
    wrong prose There is nothing left in it.
    wrong prose I am a retired accountant and the club's treasurer.
    wrong prose Yes, I had emptied the lifeboat fund.
    wrong prose Gerald said that he would go to the police.
    wrong prose I had lost everything on shares.
    wrong story I killed Gerald.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong stance Not under my nose. But I wasn't standing guard over it.
    wrong stance It came about in the ordinary way. Paths cross, and there's no great story to it.
    wrong stance If I did, it was in the ordinary way. I'm no great one for calls and messages.
- after: ['What would the audit have revealed?', I had emptied the lifeboat fund.]
  question: didnt the cheques need a second signature
  confessed: true
  replies: |
    wrong nothing I cannot say for certain.
    wrong prose I had emptied the lifeboat fund.
    wrong prose Gerald said that he would go to the police.
    wrong prose There is nothing left in it.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose I asked for a month to pay it back and he laughed.
    wrong story I killed Gerald.
    wrong story I argued about the lifeboat fund with Gerald.
    weak stance There's a proper way of doing it, I'm sure. How closely people stick to it is another matter.
    wrong stance Whichever came to hand. I never give it a thought.
    wrong stance It was as I've told you. I didn't stop to take stock.
- after: ['Isn''t that so?', More or less.]
  question: Which part have I got wrong?
  confessed: true
  replies: |
    wrong stance All right, go on.
    wrong story Yes, I killed Gerald.
    weak nothing I have nothing to add to that.
    wrong prose I killed him.
    wrong prose Gerald said that he would go to the police.
    wrong prose I had emptied the lifeboat fund.
    wrong prose There is nothing left in it.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong story I killed Gerald.
    wrong story I argued about the lifeboat fund with Gerald.
- after: ['Isn''t that so?', More or less.]
  question: Did you always mean to put it back?
  confessed: true
  replies: |
    good stance I told myself I'd put things right one day. I don't know that I ever would have.
    wrong stance I knew what I was doing. I never meant it to go as far as it has.
    wrong nothing No, not that I recall.
    wrong prose I had emptied the lifeboat fund.
    wrong prose There is nothing left in it.
    weak prose I asked for a month to pay it back and he laughed.
    wrong prose Gerald said that he would go to the police.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong story I killed Gerald.
    wrong story I argued about the lifeboat fund with Gerald.
    weak stance I hadn't thought it out as well as you'd suppose. Afterwards was always going to look after itself.
    wrong stance I'm answerable for it, meant or not. I wasn't thinking half as far ahead as you are.
- after: ['Isn''t that so?', More or less.]
  question: and the other twenty thousand, where did that come from
  confessed: true
  replies: |
    weak stance I'd rather not go into where it came from.
    wrong nothing I do not know, and I would rather not guess.
    wrong prose I had emptied the lifeboat fund.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose The Kestrel is worth about eighty thousand.
    wrong prose Gerald said that he would go to the police.
    wrong prose I killed him.
    wrong story I killed Gerald on the pontoon.
    wrong story I argued about the lifeboat fund with Gerald at the club bar.
    wrong stance It wasn't hard to come by. I wish it had been.
    weak stance You know what I've done, so I won't pretend it all bears looking at. I couldn't sort one pound from another now.
    wrong stance Wherever anyone would, I suppose. I never asked them, it would've seemed nosy.
- after: ['Isn''t that so?', More or less.]
  question: Did you choose the fireworks so that nobody would hear?
  confessed: true
  replies: |
    good stance It was the best chance I was going to get. I didn't look any further.
    wrong nothing No, not that I recall.
    wrong prose I killed him.
    wrong prose Gerald said that he would go to the police.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose I had emptied the lifeboat fund.
    wrong prose There is nothing left in it.
    wrong story I killed Gerald.
    wrong story I argued about the lifeboat fund with Gerald.
    weak stance I didn't want to be found out. That was behind most things I did.
    wrong stance I hear well enough when I'm listening. It would depend how loud it was.
    good stance I hoped so. Hoped, more than believed.
- after: ['Did you choose the fireworks so that nobody would hear?', It was the best chance I was going to get. I didn't look any further.]
  question: So you had been waiting for a chance?
  confessed: true
  replies: |
    weak nothing No, I do not believe so.
    wrong prose Gerald said that he would go to the police.
    wrong prose I killed him.
    wrong prose I had emptied the lifeboat fund.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose I asked for a month to pay it back and he laughed.
    wrong story I killed Gerald.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong stance I expect word has got round by now. It generally does.
    wrong stance They didn't give me a list of their engagements.
    weak stance I suppose the makings were there before I knew it. These things don't come from nowhere.
- after: ['Did you choose the fireworks so that nobody would hear?', It was the best chance I was going to get. I didn't look any further.]
  question: Did you know Tom was in the boatyard?
  confessed: true
  replies: |
    good stance I wasn't thinking about who else might be near. I should have been.
    weak stance I hadn't given it the thought I should have.
    wrong nothing I cannot say for certain.
    wrong story No, he didn't.
    wrong prose He is a hired hand with a temper.
    wrong prose I killed him.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose Gerald said that he would go to the police.
    wrong prose I asked for a month to pay it back and he laughed.
    wrong story I killed Gerald.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong stance He never made a point of telling me. I didn't keep a list of what he had.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
- after: ['Did you choose the fireworks so that nobody would hear?', It was the best chance I was going to get. I didn't look any further.]
  question: did you ask him to meet you down there
  confessed: true
  replies: |
    wrong prose I asked for a month to pay it back and he laughed.
    good story No.
    weak nothing No, I do not believe so.
    wrong prose I killed him.
    wrong prose Yes, I asked for a month to pay it back and he laughed.
    wrong prose He was my oldest friend.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose Gerald said that he would go to the police.
    wrong story I killed Gerald.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong stance I didn't offer explanations. People don't look very hard at money when it turns up.
    wrong stance In some things. I try to give people their due.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with him.
- after: ['Did you choose the fireworks so that nobody would hear?', It was the best chance I was going to get. I didn't look any further.]
  question: What did you do immediately after you struck him?
  confessed: true
  replies: |
    good story At 10:20 pm I threw away a winch handle on the pontoon, and then I went home to bed.
    wrong nothing I have nothing to add to that.
    wrong prose I killed him.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose Gerald said that he would go to the police.
    wrong prose I asked for a month to pay it back and he laughed.
    wrong prose I had emptied the lifeboat fund.
    wrong story I killed Gerald.
    wrong story I argued about the lifeboat fund with Gerald.
    good stance Stood there a moment, with my heart going. Then I pulled myself together and tried to act as usual.
    wrong stance It'd sound like nothing if I repeated it. It was everything it landed on top of.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
- after: ['What did you do immediately after you struck him?', 'At 10:20 pm I threw away a winch handle on the pontoon, and then I went home to bed.']
  question: Did you pass anyone on the way home?
  confessed: true
  replies: |
    good story No.
    weak stance Nobody who made me look twice, beyond anyone I've mentioned.
    good nothing No, I do not believe so.
    wrong prose I killed him.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose Gerald Voss was my oldest friend.
    wrong prose I wanted to stop the audit.
    wrong prose Gerald said that he would go to the police.
    wrong story I threw away a winch handle.
    good stance Not so that I noticed. I don't go about looking over my shoulder.
    wrong stance I'm not one for dawdling. When I've somewhere to be, I like to get there.
- after: ['What did you do immediately after you struck him?', 'At 10:20 pm I threw away a winch handle on the pontoon, and then I went home to bed.']
  question: Was there blood on your clothes?
  confessed: true
  replies: |
    good story No.
    weak nothing No, not particularly.
    wrong prose I killed him.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose It is a steel crank about a foot long. Every yacht has one.
    wrong prose I asked for a month to pay it back and he laughed.
    wrong prose I wanted to stop the audit.
    wrong story I threw away a winch handle.
    wrong story I killed Gerald.
    wrong stance I wasn't looking anyone over for marks. It isn't a thing you think to do.
    wrong stance I dare say they had their differences. I didn't keep the score.
    wrong stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
- after: ['What did you do immediately after you struck him?', 'At 10:20 pm I threw away a winch handle on the pontoon, and then I went home to bed.']
  question: you just left him lying there and went to bed?
  confessed: true
  replies: |
    wrong story No.
    wrong nothing No, I do not believe so.
    wrong prose I killed him.
    wrong prose Yes, it was one blow from behind, just as the rockets went up.
    wrong prose Yes, Gerald said that he would go to the police.
    wrong prose He was my oldest friend.
    wrong prose He made his money in frozen food.
    wrong story I threw away a winch handle.
    wrong story I killed Gerald.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
    wrong stance I was afraid of that from anyone who looked at me twice.
    weak stance It was as I've told you. I didn't stop to take stock.
- after: ['What did you do immediately after you struck him?', 'At 10:20 pm I threw away a winch handle on the pontoon, and then I went home to bed.']
  question: Did you push the body into the water?
  confessed: true
  replies: |
    good story No.
    wrong nothing No, I do not believe so.
    wrong prose I killed him.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose It is a steel crank about a foot long. Every yacht has one.
    wrong prose Gerald Voss was as strong as an ox, and a good swimmer.
    wrong prose There is nothing left in it.
    wrong story I threw away a winch handle.
    wrong story I killed Gerald.
    wrong stance Inside, yes, once it sank in. I tried not to let it show.
    wrong stance I felt I couldn't refuse. I could have, of course.
    wrong stance Not the way you would. I tend to take things as I find them.
- after: ['Did you push the body into the water?', No.]
  question: Where was he lying when you left?
  confessed: true
  replies: |
    wrong story I can speak only of what I saw.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I killed him.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose He was my oldest friend.
    wrong prose I asked for a month to pay it back and he laughed.
    wrong prose Gerald said that he would go to the police.
    weak story I killed Gerald on the pontoon.
    wrong story I argued about the lifeboat fund with Gerald at the club bar.
    good stance Where your people will have it marked down. Go by that, because I don't care to picture it.
    weak stance Your own people can show you that exactly. I'd only muddle it.
    wrong stance I wasn't keeping track of his movements. I'd not like to place him anywhere on a guess.
- after: ['Did you push the body into the water?', No.]
  question: Did you take anything from his pockets?
  confessed: true
  replies: |
    good story No, I did not.
    wrong stance The usual odds and ends. Nothing I'd add to what I've told you.
    weak nothing No, not that I recall.
    wrong prose Gerald said that he would go to the police.
    wrong prose I killed him.
    wrong prose He made his money in frozen food.
    wrong prose He was my oldest friend.
    wrong prose I asked for a month to pay it back and he laughed.
    wrong story I killed Gerald.
    wrong story I argued about the lifeboat fund with Gerald.
    good stance No, nothing beyond what I've told you.
    wrong stance I can't add anything there. I wasn't studying their hands.
- after: ['Did you push the body into the water?', No.]
  question: why didnt you call an ambulance
  confessed: true
  replies: |
    good stance Because help would have come with questions. I thought of myself first, and I'm ashamed of it.
    weak stance I could see no other course at the time.
    wrong story I did not. You have been misinformed.
    wrong nothing I have nothing to add to that.
    wrong prose I killed him.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose A winch handle is a steel crank about a foot long. Every yacht has one.
    wrong prose I wanted to stop the audit.
    wrong prose Gerald said that he would go to the police.
    wrong story I killed Gerald.
    wrong story I threw away a winch handle.
    good stance It would have brought everyone running, and I couldn't face them.
    good stance Because you'd have asked questions, and I was afraid of the answers.
- after: ['Did you push the body into the water?', No.]
  question: Were Imogen or Tom involved in any way?
  confessed: true
  replies: |
    weak stance I'm not putting any of it on her. What I did, I answer for.
    weak stance Leave her out of it. What I did is on me.
    wrong nothing I do not know. You would have to ask her.
    wrong prose I have known her since their engagement.
    wrong prose He is a hired hand with a temper.
    wrong prose I killed him.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose I wanted to stop the audit.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong stance If there was, it wasn't carried on in front of me. People will always wonder.
    wrong stance Nothing I had to crane round. It's more a matter of where I happened to be looking.
- after: ['Were Imogen or Tom involved in any way?', 'I''m not putting any of it on her. What I did, I answer for.']
  question: Were Imogen or Tom involved in any way?
  confessed: true
  replies: |
    weak stance I'm not putting any of it on her. What I did, I answer for.
    weak stance Leave her out of it. What I did is on me.
    wrong nothing I do not know. You would have to ask her.
    wrong prose I have known her since their engagement.
    wrong prose He is a hired hand with a temper.
    wrong prose I killed him.
    wrong prose Gerald Voss was my oldest friend.
    wrong prose I wanted to stop the audit.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong stance If there was, it wasn't carried on in front of me. People will always wonder.
    wrong stance Nothing I had to crane round. It's more a matter of where I happened to be looking.
- after: ['Were Imogen or Tom involved in any way?', 'I''m not putting any of it on her. What I did, I answer for.', 'And Tom?']
  question: Did he have any part in it?
  confessed: true
  replies: |
    good stance I'm not putting any of it on him. What I did, I answer for.
    good stance Leave him out of it. What I did is on me.
    wrong nothing I do not know. You would have to ask him.
    wrong story Yes, I was with Imogen, Gerald and Tom at the clubhouse on Saturday evening.
    wrong prose He is a hired hand with a temper.
    wrong prose Gerald said that he would go to the police.
    wrong prose I killed him.
    wrong prose He made his money in frozen food.
    wrong prose There is nothing left in it.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong stance I've had hard thoughts about people in my time. I haven't the strength for them now.
    wrong stance I don't carry more than I need. It's mostly just what anyone has about them.
- after: ['Were Imogen or Tom involved in any way?', 'I''m not putting any of it on her. What I did, I answer for.']
  question: Would you have let Imogen be charged?
  confessed: true
  replies: |
    good stance I never wanted anyone else to pay for it. I tried not to think about that.
    good nothing No, I do not believe so.
    wrong prose I have known her since their engagement.
    wrong prose I wanted to stop the audit.
    wrong prose Gerald said that he would go to the police.
    wrong prose I killed him.
    wrong prose The Kestrel is worth about eighty thousand.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong stance I'm the last person who should be calling for anyone's punishment.
    good stance I like to think I'd have spoken up before it came to that. But I was in no hurry, was I?
    wrong stance Perhaps it would all have gone differently. But that's putting it on someone else, and the choice was mine.
- after: ['Were Imogen or Tom involved in any way?', 'I''m not putting any of it on her. What I did, I answer for.']
  question: have you spoken to her since
  confessed: true
  replies: |
    wrong story No, never.
    wrong nothing No, I do not believe so.
    wrong prose Yes, I have known her since their engagement.
    wrong prose The Kestrel is worth about eighty thousand.
    wrong prose Gerald Voss was my oldest friend.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong prose I killed him.
    wrong story I threw away a winch handle.
    wrong story I dined with Imogen, Gerald and Tom.
    weak stance Not about this, no. It hasn't been possible to talk it over with her.
    good stance Not yet. I wasn't sure it would be wanted, and I haven't been able to face it.
    wrong stance In my head, over and over. That's quite enough.
- after: ['Were Imogen or Tom involved in any way?', 'I''m not putting any of it on her. What I did, I answer for.']
  question: Did you really polish the Saltby Cup?
  confessed: true
  replies: |
    good stance I made that up. It was the first thing that came into my head.
    good story No, I did not.
    wrong nothing No, I do not believe so.
    wrong prose It dates from 1898.
    wrong prose The Kestrel is worth about eighty thousand.
    wrong prose I am a retired accountant and the club's treasurer.
    wrong prose I killed him.
    wrong prose I wanted to stop the audit.
    wrong stance I had a choice. It didn't feel like one, but I had.
    wrong stance No. I've told you who did it.
    wrong stance I hoped so. Hoped, more than believed.
- after: ['Did you really polish the Saltby Cup?', I made that up. It was the first thing that came into my head.]
  question: Did you have anything to drink in the bar?
  confessed: true
  replies: |
    good made_up Only some water.
    weak nothing No, I do not believe so.
    good story No, I did not.
    wrong prose Gerald said that he would go to the police.
    wrong prose There is nothing left in it.
    wrong prose Gerald Voss was my oldest friend.
    wrong prose I am a retired accountant and the club's treasurer.
    wrong prose I killed him.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong stance I wouldn't call myself a great drinker. I dare say everyone tells you that.
    wrong stance I'm not a great mixer. What I saw of them came about in the ordinary run of things.
    wrong stance I don't carry more than I need. It's mostly just what anyone has about them.
- after: ['Did you really polish the Saltby Cup?', I made that up. It was the first thing that came into my head.]
  question: what else did you make up
  confessed: true
  replies: |
    wrong stance When do you mean?
    wrong nothing I cannot now recall.
    wrong prose Gerald Voss was my oldest friend.
    wrong prose I killed him.
    wrong prose The Saltby Cup dates from 1898.
    wrong prose Tom Arkell is a hired hand with a temper.
    wrong prose I wanted to stop the audit.
    wrong stance Whatever I'm allowed to. Some of it can't be put right, and I know that.
    wrong stance Each in their own way, and mostly keeping their thoughts to themselves. I wasn't going round studying faces.
    wrong stance Well, they never spelt it out. Some good and some bad, I should imagine.
- after: ['Did you really polish the Saltby Cup?', I made that up. It was the first thing that came into my head.]
  question: How long did you think that story would hold?
  confessed: true
  replies: |
    wrong nothing A fair while. I couldn't tell you exactly.
    wrong prose Gerald said that he would go to the police.
    wrong prose The Saltby Cup dates from 1898.
    wrong prose I killed him.
    wrong prose I wanted to stop the audit.
    wrong prose Gerald Voss was my oldest friend.
    good stance I never looked further than the next day. Each one that passed felt like a reprieve.
    wrong stance It felt like an age. I dare say it was a good deal less.
    wrong stance Less time than you'd think. I've spent far longer going over it since.
- after: ['Did you really polish the Saltby Cup?', I made that up. It was the first thing that came into my head., He was your oldest friend.]
  question: Do you feel no remorse?
  confessed: true
  replies: |
    good stance I'm ashamed, whatever it looks like from your side of the table.
    good stance I regret it deeply. I knew that it was wrong.
    wrong nothing No, not particularly.
    wrong prose I killed him.
    wrong prose Tom Arkell is a hired hand with a temper.
    wrong prose Gerald Voss was my oldest friend.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose Gerald said that he would go to the police.
    wrong story I killed Gerald.
    wrong story I dined with Imogen, Gerald and Tom.
    weak stance Yes. I'd give a good deal to have that day over again.
    wrong stance I do, as it happens. This is a wretched business for anyone caught up in it.
- after: ['Do you feel no remorse?', 'I''m ashamed, whatever it looks like from your side of the table.']
  question: What would you say to his widow?
  confessed: true
  replies: |
    good stance That I'm sorry. I doubt it would be worth much, coming from me.
    weak stance I wish very much that I had not done it.
    wrong nothing I cannot now recall.
    wrong prose He is a hired hand with a temper.
    wrong prose Gerald said that he would go to the police.
    wrong prose I killed him.
    wrong prose Gerald Voss was my oldest friend.
    wrong prose I have known her since their engagement.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong stance Well, they never spelt it out. Some good and some bad, I should imagine.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
- after: ['Do you feel no remorse?', 'I''m ashamed, whatever it looks like from your side of the table.']
  question: Did you think of giving yourself up?
  confessed: true
  replies: |
    good story No, I did not.
    good stance I thought about it. I'd like to say I would have, but I kept putting it off.
    weak nothing No, not that I recall.
    wrong made_up I didn't have a pudding.
    wrong made_up It was good enough.
    wrong made_up It wasn't for any occasion.
    wrong prose I killed him.
    wrong prose Gerald Voss was my oldest friend.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong story I killed Gerald.
    weak stance There was a moment when I might have chosen differently. I let it go by.
    wrong stance I wash and change like anybody else. I wouldn't read much into that.
- after: ['Do you feel no remorse?', 'I''m ashamed, whatever it looks like from your side of the table.']
  question: do you miss him
  confessed: true
  replies: |
    good stance Yes, more than I'd have guessed. It comes at odd moments.
    wrong stance I wish very much that I had not done it.
    wrong nothing No, not particularly.
    wrong prose He is a hired hand with a temper.
    weak prose He was my oldest friend.
    wrong prose I killed him.
    wrong prose I wanted to stop the audit.
    wrong prose I am a retired accountant and the club's treasurer.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong stance I do, as it happens. This is a wretched business for anyone caught up in it.
    wrong stance I never had much cause to doubt him. But anyone can get a thing wrong.
- after: ['Do you feel no remorse?', 'I''m ashamed, whatever it looks like from your side of the table.']
  question: When was the audit due to take place?
  confessed: true
  replies: |
    weak stance Sooner than I'd like. These things always come round before you're ready.
    wrong nothing I do not know, and I would rather not guess.
    wrong prose I wanted to stop the audit.
    wrong prose I had emptied the lifeboat fund.
    wrong prose Gerald said that he would go to the police.
    wrong made_up It wasn't for any occasion.
    wrong made_up I didn't have a pudding.
    wrong story I dined with Imogen, Gerald and Tom on Saturday, from 7 pm until 9:45 pm.
    wrong story I argued about the lifeboat fund with Gerald on Saturday, at 9:45 pm.
    wrong stance About when it was meant to, give or take. Nothing ever starts on the dot.
    wrong stance Shortly before I first made use of it. The papers will give you the day.
- after: ['When was the audit due to take place?', Sooner than I'd like. These things always come round before you're ready.]
  question: Who was going to carry it out?
  confessed: true
  replies: |
    weak nothing I do not know, and I would rather not guess.
    wrong prose Gerald said that he would go to the police.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose I killed him.
    wrong made_up It wasn't for any occasion.
    wrong made_up I didn't have a pudding.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong story I killed Gerald.
    wrong stance Those it was meant for, by rights. I knew that perfectly well.
    wrong stance I was thinking about it not being me. I didn't let myself look much further than that.
    wrong stance Whoever came looking first, as I understand it. After that it was all round the place.
- after: ['When was the audit due to take place?', Sooner than I'd like. These things always come round before you're ready.]
  question: Did you ask Gerald to put it off?
  confessed: true
  replies: |
    wrong story No, I did not.
    wrong nothing No, not that I recall.
    wrong prose He was my oldest friend.
    weak prose Gerald said that he would go to the police.
    wrong prose I killed him.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong story I killed Gerald.
    wrong stance The blame stops with me. I'm not going to spread it about.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with him.
    wrong stance It never went as far as I'd hoped. I'm no freer than I was.
- after: ['When was the audit due to take place?', Sooner than I'd like. These things always come round before you're ready.]
  question: what was your plan if it went ahead
  confessed: true
  replies: |
    weak stance Calling it a plan flatters it. I saw as far as doing it, and not much beyond.
    wrong stance I'd thought about it, and told myself I never would. Then I did.
    weak nothing I do not know, and I would rather not guess.
    wrong prose Gerald said that he would go to the police.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose I killed him.
    wrong prose Gerald Voss was my oldest friend.
    wrong prose Gerald Voss made his money in frozen food.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong stance Carried on, and tried not to think about it. I doubt I'd have managed that last part.
    wrong stance Breathing space, mainly. I'd not got as far as treats.
- after: ['When was the audit due to take place?', Sooner than I'd like. These things always come round before you're ready.]
  question: What time did you get home?
  confessed: true
  replies: |
    good story I got home at 10:30 pm.
    weak stance I didn't look at the clock. One doesn't, at one's own front door.
    weak nothing I cannot give you an exact time.
    wrong prose I am a retired accountant and the club's treasurer.
    wrong prose I killed him.
    wrong prose The Saltby Cup dates from 1898.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose I wanted to stop the audit.
    wrong stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
    wrong stance About my usual time, near enough. I'm never at my sharpest first thing.
- after: ['What time did you get home?', 'I got home at 10:30 pm.']
  question: Was anyone there when you got in?
  confessed: true
  replies: |
    good story No, I was on my own.
    wrong nothing Not to my knowledge.
    wrong prose I am a retired accountant and the club's treasurer.
    wrong prose Gerald Voss was my oldest friend.
    wrong prose I killed him.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose I wanted to stop the audit.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance I'm not going to plead that things were that way already. I'll answer for my part.
    wrong stance It was as I've told you. I didn't stop to take stock.
- after: ['What time did you get home?', 'I got home at 10:30 pm.']
  question: What did you do with the clothes you were wearing?
  confessed: true
  replies: |
    wrong stance I honestly don't know what became of it.
    wrong nothing I cannot now recall.
    wrong prose I am a retired accountant and the club's treasurer.
    wrong prose I killed him.
    wrong prose I had lost everything on shares.
    wrong prose I wanted to stop the audit.
    wrong prose Gerald Voss made his money in frozen food.
    weak stance Put it out of my sight as soon as I could. I'll show your people where.
    wrong stance My usual odds and ends, apart from anything I've told you about.
    wrong stance It went on whatever was most pressing, and it went fast. I've had no pleasure from it.
- after: ['What time did you get home?', 'I got home at 10:30 pm.']
  question: did you get any sleep
  confessed: true
  replies: |
    weak made_up I slept about as well as I ever do.
    wrong nothing No, I do not believe so.
    wrong prose I killed him.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose I wanted to stop the audit.
    wrong prose Gerald Voss was my oldest friend.
    wrong prose Gerald Voss was as strong as an ox, and a good swimmer.
    good stance Not what you'd call sleep. I kept going over it.
    wrong stance Not easily. I suppose I'll have to learn.
- after: ['If you need a break at any point, just say.', 'Just a minute or two, thank you.', 'When you''re ready,']
  question: who broke the news to you?
  replies: |
    good stance Word of a thing like that gets round by itself. It's the news I remember, more than the telling.
    good stance I heard when your officers came for me.
    wrong nothing I haven't the faintest idea.
    wrong story I didn't see it, so I'd only be guessing.
    wrong prose My husband made his money in frozen food.
    wrong prose My husband was as strong as an ox, and a good swimmer.
    wrong prose We were very happy.
    wrong prose We had crab.
    wrong prose We were married for nineteen years.
    wrong stance These things are never all one side. By the time anyone says it aloud, you both know.
    wrong stance Anything I have, I came by in the ordinary way. I don't keep a list of who from.
- after: ['If you need a break at any point, just say.', 'Just a minute or two, thank you.']
  question: have you got anyone staying with you
  replies: |
    wrong story Yes, I dined with my husband, Rupert and Tom.
    wrong nothing No, I don't believe so.
    wrong prose We were very happy.
    wrong prose We had crab.
    wrong prose We were married for nineteen years.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose I lay down with the curtains drawn.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance I dare say I've put a few backs up. I'd hate to think anyone wished me real harm.
    wrong stance What I say in here, I say on my own account.
    good stance There's nobody I'd feel right burdening with my troubles.
- after: ['If you need a break at any point, just say.', 'Just a minute or two, thank you.']
  question: When did you last speak to your husband?
  replies: |
    wrong story Not lately. It's been a while.
    wrong stance I can't fix our last words to a day. One conversation runs into another, looking back.
    weak nothing I couldn't give you the time, I'm afraid.
    wrong prose We were married for nineteen years.
    wrong prose He was sixty-six.
    wrong prose He made his money in frozen food.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose We had crab.
    good story I dined with my husband, Rupert and Tom on Saturday, from 7 pm until 9:45 pm.
    weak stance I'd not like to swear to the very last time. I didn't know I'd be asked to remember it.
    wrong stance That's hard to pin down. You stop seeing a thing when you've no reason to look for it.
- after: ['If you need a break at any point, just say.', 'Just a minute or two, thank you.']
  question: Had he seemed worried about anything lately?
  replies: |
    good stance I'm no great reader of faces. He may have had more on his mind than I saw.
    good stance Much the same as usual, I thought.
    wrong stance Who are we talking about?
    weak nothing I couldn't say for certain.
    wrong prose My husband was sixty-six.
    weak prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose I lay down with the curtains drawn.
    wrong prose We were married for nineteen years.
    wrong prose Tom Arkell steers our boat. I hardly know him.
    wrong stance I've my share of worries. Who hasn't?
    good stance It's easy to fancy things afterwards. I wouldn't swear to any change in him.
- after: ['If you need a break at any point, just say.', 'Just a minute or two, thank you.']
  question: Tell me about Gerald.
  replies: |
    good prose We were married for nineteen years. He made his money in frozen food.
    wrong story At about 7 pm I dined with him, Rupert and Tom at the clubhouse. We had crab. Gerald announced that an outside auditor was coming on Monday.
    wrong nothing I wish I had more to tell you.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong prose We had crab.
    weak prose We were married for nineteen years.
    weak prose My husband was sixty-six.
    wrong story I dined with my husband, Rupert and Tom.
    weak stance I'll say this for him: he stuck at things.
    weak stance Family's family. There's fondness and there's exasperation, and I'd sooner they were left out of this.
    wrong stance Well, he never sat me down and went through the figures. You can't always tell from the outside.
- after: ['If you need a break at any point, just say.', 'Just a minute or two, thank you.', Tell me about Gerald.]
  question: What sort of man was he?
  replies: |
    weak prose He was as strong as an ox, and a good swimmer.
    good stance Well, he had his own way of doing things, and didn't readily change it. Good and bad mixed, like most of us.
    wrong stance I've no complaint about him.
    wrong nothing I couldn't say for certain.
    wrong story I was with my husband, Rupert and Tom.
    wrong prose We had crab.
    wrong prose He was sixty-six.
    wrong prose Rupert Shaw was best man at our wedding.
    weak prose He made his money in frozen food.
    wrong story I dined with my husband, Rupert and Tom.
    good stance Not easy to sum up. Good days and bad days, and a mind of his own.
    wrong stance Somewhere about the middle, I'd say, for height and for build. You'd not pick him out of a crowd by either.
- after: ['Tell me about Gerald. What sort of man was he?', 'We were married for nineteen years. He made his money in frozen food. He was as strong as an ox, and a good swimmer.']
  question: Who gets that money now?
  replies: |
    good stance That's a matter for the lawyers. I wouldn't count on anything until it's there in black and white.
    wrong stance I wish I knew. I'd hate to point a finger at the wrong person.
    weak nothing I wish I could tell you.
    wrong prose He made his money in frozen food.
    wrong prose The lifeboat fund stands at forty thousand pounds.
    wrong prose The Kestrel is worth about eighty thousand.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose I paint seascapes and sell a few.
    wrong stance Nobody's holding anything for me, if that's the idea. I can't tell you whose hands it's in.
    wrong stance I've done nothing wrong, for my own sake or anyone else's.
- after: ['Tell me about Gerald. What sort of man was he?', 'We were married for nineteen years. He made his money in frozen food. He was as strong as an ox, and a good swimmer.']
  question: how did you two meet
  replies: |
    good stance We just got talking, the way you do.
    weak stance Our paths crossed in the ordinary course of things. There's no story in it.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose We were married for nineteen years.
    wrong prose He was sixty-six.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose We had crab.
    wrong prose We were very happy.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance The ordinary ways, when there was any need. It never took much arranging.
    wrong stance It's varied. As often as things have thrown us together.
- after: ['Tell me about Gerald. What sort of man was he?', 'We were married for nineteen years. He made his money in frozen food. He was as strong as an ox, and a good swimmer.']
  question: Why do you mention his swimming?
  replies: |
    wrong stance I haven't lied to you. I may have skipped the dull parts.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose He was sixty-six.
    wrong prose We had crab.
    wrong prose Tom Arkell steers our boat. I hardly know him.
    wrong prose He made his money in frozen food.
    wrong story I dined with my husband, Rupert and Tom.
- after: ['Tell me about Gerald. What sort of man was he?', 'We were married for nineteen years. He made his money in frozen food. He was as strong as an ox, and a good swimmer.', 'Why do you mention his swimming?']
  question: Do you think he drowned?
  replies: |
    wrong story No.
    weak nothing I couldn't swear to it either way.
    weak prose He was as strong as an ox, and a good swimmer.
    wrong prose He was sixty-six.
    wrong prose We had crab.
    wrong prose Tom Arkell steers our boat. I hardly know him.
    wrong prose He made his money in frozen food.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance I should hope not. I can't help what goes on in his head.
    wrong stance I'm calling nobody names. People can be very sure and still be wrong.
    wrong stance I wouldn't accuse him on a guess. That's for you to find out.
- after: ['Tell me about Gerald. What sort of man was he?', 'We were married for nineteen years. He made his money in frozen food. He was as strong as an ox, and a good swimmer.', 'A man that strong would have fought back, unless he trusted whoever it was.']
  question: Who did he trust?
  replies: |
    good nothing I couldn't say for certain.
    wrong prose We had crab.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose He was sixty-six.
    wrong prose He made his money in frozen food.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance A few people I've known a good while. I've never needed a crowd.
    wrong stance Myself, to begin with. After that I'd like to say everybody, which is no help to you.
    weak stance I wasn't keeping track of his company. I'd only be guessing, and about somebody's good name.
- after: ['Tell me about Gerald. What sort of man was he?', 'We were married for nineteen years. He made his money in frozen food. He was as strong as an ox, and a good swimmer.']
  question: I'd like you to think back to Saturday evening and tell me everything you did, from arriving at the club.
  replies: |
    good story At about 7 pm I dined with my husband, Rupert and Tom at the clubhouse. We had crab. Gerald announced that an outside auditor was coming on Monday. Then I went to the villa. I lay down with the curtains drawn.
    wrong prose We had crab. Gerald announced that an outside auditor was coming on Monday.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose He was sixty-six.
    wrong prose We had crab.
    wrong prose I lay down with the curtains drawn.
    wrong prose We were married for nineteen years.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance The usual odds and ends I always have about me. Nothing I'd mind you seeing.
    wrong stance Nothing you'd make a special trip for. You'd get a better idea in five minutes there than from me.
    wrong stance I haven't been caught at anything. I've been asked in to answer questions.
- after: ['I''d like you to think back to Saturday evening and tell me everything you did, from arriving at the club.', 'At about 7 pm I dined with my husband, Rupert and Tom at the clubhouse. We had crab. Gerald announced that an outside auditor was coming on Monday. Then I went to the villa. I lay down with the curtains drawn.']
  question: Why did he want an outside auditor?
  replies: |
    wrong stance I took it he had a use for it. People don't want things for nothing.
    good nothing I couldn't say for certain.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose We had crab.
    wrong prose He made his money in frozen food.
    wrong prose He was sixty-six.
    wrong prose We were married for nineteen years.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance If I want a word with someone, I'd sooner have it face to face. You can tell how they're taking it.
    wrong stance What anybody would want it for. There's nothing sinister in having a use for a thing.
- after: ['I''d like you to think back to Saturday evening and tell me everything you did, from arriving at the club.', 'At about 7 pm I dined with my husband, Rupert and Tom at the clubhouse. We had crab. Gerald announced that an outside auditor was coming on Monday. Then I went to the villa. I lay down with the curtains drawn.']
  question: what did rupert say to that
  replies: |
    wrong made_up Everyday things, nothing that stuck.
    weak nothing You'd have to ask him, I'm afraid.
    wrong prose We had crab.
    wrong prose He was best man at our wedding.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose He steers our boat. I hardly know him.
    wrong prose I lay down with the curtains drawn.
    wrong story I dined with my husband, Rupert and Tom.
    weak stance Not much, and nothing that settled anything. I came away about as wise as I'd started.
    wrong stance Each in their own way, and mostly keeping their thoughts to themselves. I wasn't going round studying faces.
    wrong stance Nothing you'd call a proper explanation. And I didn't press him for one.
- after: ['I''d like you to think back to Saturday evening and tell me everything you did, from arriving at the club.', 'At about 7 pm I dined with my husband, Rupert and Tom at the clubhouse. We had crab. Gerald announced that an outside auditor was coming on Monday. Then I went to the villa. I lay down with the curtains drawn.']
  question: How far is the villa from the club?
  replies: |
    weak stance No great distance, to my mind. I've never measured it.
    good stance Not far. I couldn't put a number on it.
    wrong nothing I really don't know.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose I lay down with the curtains drawn.
    wrong prose We had crab.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong prose He steers our boat. I hardly know him.
    wrong story I dined with my husband, Rupert and Tom.
    wrong story I painted.
    good stance Near enough that I don't think of it as a journey.
- after: ['I''d like you to think back to Saturday evening and tell me everything you did, from arriving at the club.', 'At about 7 pm I dined with my husband, Rupert and Tom at the clubhouse. We had crab. Gerald announced that an outside auditor was coming on Monday. Then I went to the villa. I lay down with the curtains drawn.']
  question: Was that the first any of you had heard of it?
  replies: |
    wrong story No, I'm afraid not.
    wrong nothing No, not that I recall.
    wrong prose We had crab.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose We were very happy.
    wrong prose He made his money in frozen food.
    wrong prose He was best man at our wedding.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance Not the whole of it, no. I'd only had bits and pieces.
    wrong stance I've given you my account. Tell me which part you doubt.
    wrong stance I can't spend what I haven't had.
- after: ['I''d like you to think back to Saturday evening and tell me everything you did, from arriving at the club.', 'At about 7 pm I dined with my husband, Rupert and Tom at the clubhouse. We had crab. Gerald announced that an outside auditor was coming on Monday. Then I went to the villa. I lay down with the curtains drawn.', Let's go back to the dinner.]
  question: How did the others react when he mentioned the auditor?
  replies: |
    good stance Much the same as usual, I thought.
    wrong nothing I really don't know.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose We had crab.
    wrong prose He made his money in frozen food.
    wrong prose We were married for nineteen years.
    wrong prose I lay down with the curtains drawn.
    wrong story I dined with my husband, Rupert and Tom.
    good stance Each in their own way. I was more taken up with my own thoughts than with their faces.
    weak stance It was hard to tell how deep it went. I couldn't read their mind.
    wrong stance I'd only be guessing. Few places are as hard to get into as people think.
- after: ['How did the others react when he mentioned the auditor?', 'Much the same as usual, I thought.']
  question: And what is usual for Rupert?
  replies: |
    wrong prose He was best man at our wedding.
    wrong story I was at the clubhouse the whole time. I dined with my husband, him and Tom. We had crab. Gerald announced that an outside auditor was coming on Monday.
    wrong nothing There's really no more to it.
    wrong prose We had crab.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose Tom Arkell steers our boat. I hardly know him.
    wrong prose I lay down with the curtains drawn.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance The same small things as any other day. So routine that I do them without thinking.
    good stance Much the same from one day to the next, from what I saw. I never followed him round with a watch.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
- after: ['How did the others react when he mentioned the auditor?', 'Much the same as usual, I thought.']
  question: nobody went quiet or anything?
  replies: |
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong stance No, I didn't hear anything like that.
    weak nothing Not that I know of.
    wrong story No, I was at the clubhouse.
    wrong prose We had crab.
    wrong prose My husband was sixty-six.
    wrong prose My husband was as strong as an ox, and a good swimmer.
    wrong prose We were married for nineteen years.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance There's always somebody with something to say. Nothing's stuck with me that would help you.
    weak stance Nothing I could add for you. I wasn't going about with an eye for clues.
    wrong stance Nothing more that made me prick up my ears. Small noises go straight past me.
- after: ['How did the others react when he mentioned the auditor?', 'Much the same as usual, I thought.']
  question: Who left the table first?
  replies: |
    good stance There wasn't much in it. Once one makes a move, it breaks up.
    weak nothing I haven't the faintest idea.
    wrong prose We had crab.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose My husband made his money in frozen food.
    wrong prose My husband was sixty-six.
    wrong prose We were married for nineteen years.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance I couldn't put a name to that. It only takes a moment, and anyone might.
    wrong stance Whoever used it last, I should think. It's the work of a moment.
- after: ['How did the others react when he mentioned the auditor?', 'Much the same as usual, I thought.', A treasurer hears that his books are to be examined and doesn't blink.]
  question: Were you watching him?
  replies: |
    weak story No, I didn't.
    weak stance No, I can't say I noticed.
    weak nothing No, not that I recall.
    wrong prose We had crab.
    wrong prose He was sixty-six.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose We were married for nineteen years.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance Somebody may have. I wasn't looking out for witnesses.
    wrong stance Not to the minute. I'd no idea it was going to be gone over like this.
    wrong stance I wasn't keeping track of where he might be.
- after: ['How did the others react when he mentioned the auditor?', 'Much the same as usual, I thought.']
  question: What made you leave before the fireworks?
  replies: |
    weak nothing It seemed a good idea at the time.
    wrong prose We had crab.
    wrong prose My husband made his money in frozen food.
    wrong prose We were married for nineteen years.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose My husband was sixty-six.
    wrong story I dined with my husband, Rupert and Tom.
    good stance There was nothing to keep me, and I was ready to go.
    wrong stance I'd lost the taste for it. Most things wear thin in the end.
    good stance I'd had enough for one day. I didn't think I'd be missed.
- after: ['What made you leave before the fireworks?', It seemed a good idea at the time.]
  question: Were you feeling unwell?
  replies: |
    good stance No, not especially.
    weak nothing No, I don't believe so.
    wrong prose We had crab.
    wrong prose My husband was as strong as an ox, and a good swimmer.
    wrong prose My husband was sixty-six.
    wrong prose I lay down with the curtains drawn.
    wrong prose We were married for nineteen years.
    wrong story I dined with my husband, Rupert and Tom.
    weak stance A little, I dare say. Most days take it out of me.
    wrong stance A little. I should think most people are, in this chair.
    wrong stance As much as I ever am, I'd have said.
- after: ['What made you leave before the fireworks?', It seemed a good idea at the time.]
  question: did you and gerald have a row
  replies: |
    wrong story Yes, I dined with him, Rupert and Tom.
    wrong stance Whatever I felt about him, I kept it to myself.
    weak nothing No, I didn't.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose We had crab.
    wrong prose Yes, the Kestrel is Gerald's thirty-foot racer.
    wrong prose We were married for nineteen years.
    wrong prose My husband was sixty-six.
    wrong story I dined with my husband, Rupert and Tom.
    weak stance We had words now and then, as people do. I didn't keep a tally.
    wrong stance Nothing beyond what I've told you. I try not to listen when other people have words.
    wrong stance Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.
- after: ['What made you leave before the fireworks?', It seemed a good idea at the time.]
  question: Did you tell anyone you were going?
  replies: |
    good stance No. I didn't think there was anything to tell.
    good nothing No, I don't believe so.
    wrong prose We had crab.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose My husband was as strong as an ox, and a good swimmer.
    wrong prose My husband made his money in frozen food.
    wrong prose We were married for nineteen years.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance I haven't gone into it with anyone the way I am with you.
    wrong stance I've done nothing that needs telling.
    wrong stance As much as I ever am, I'd have said.
- after: ['What made you leave before the fireworks?', It seemed a good idea at the time., The commodore's wife misses the high point of the regatta.]
  question: Wouldn't people notice?
  replies: |
    weak nothing I couldn't swear to it either way.
    wrong prose We had crab.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose My husband made his money in frozen food.
    wrong prose My husband was as strong as an ox, and a good swimmer.
    wrong prose We were married for nineteen years.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance Not one at a time. It's only laid side by side that they look like anything.
    wrong stance I don't go about looking for cameras.
    wrong stance Perhaps. I don't like asking favours.
- after: ['What made you leave before the fireworks?', It seemed a good idea at the time.]
  question: Is there anyone who can confirm you were at the villa between ten and twenty past?
  replies: |
    good inference No, I'm afraid not. If I'd known I would need a witness, I'd have had company.
    good stance No, not that I can think of.
    wrong nothing I couldn't swear to it either way.
    good story No, not a soul.
    wrong prose I lay down with the curtains drawn.
    wrong prose My husband was sixty-six.
    wrong prose We were very happy.
    wrong prose We were married for nineteen years.
    wrong prose The Saltby Cup dates from 1898.
    wrong story I painted.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance I couldn't swear to what they saw. I wasn't watching their eyes.
    wrong stance I haven't gone into it with anyone the way I am with you.
- after: ['Is there anyone who can confirm you were at the villa between ten and twenty past?', 'No, I''m afraid not. If I''d known I would need a witness, I''d have had company.']
  question: Did you ring or text anybody?
  replies: |
    good story No, I didn't.
    wrong stance If I did, it was in the ordinary way. I'm no great one for calls and messages.
    good nothing No, I don't believe so.
    wrong prose I lay down with the curtains drawn.
    wrong prose We were married for nineteen years.
    wrong prose We were very happy.
    wrong prose My husband was sixty-six.
    wrong prose My husband made his money in frozen food.
    wrong story I painted.
    weak stance Nothing I'd call a conversation worth your time. You're free to check, if it's on record.
    wrong stance Nothing that stands out. A call's not much of an event.
- after: ['Is there anyone who can confirm you were at the villa between ten and twenty past?', 'No, I''m afraid not. If I''d known I would need a witness, I''d have had company.']
  question: no housekeeper or anything
  replies: |
    weak nothing No, not to speak of.
    wrong prose My husband made his money in frozen food.
    wrong prose I lay down with the curtains drawn.
    wrong prose My husband was sixty-six.
    wrong prose I paint seascapes and sell a few.
    wrong prose We were married for nineteen years.
    wrong story I painted.
    wrong stance I can't add anything there. I wasn't studying their hands.
    wrong stance I've not been through their affairs. Gaining by a thing isn't doing it, anyway.
    wrong stance If there was, it wasn't carried on in front of me. People will always wonder.
- after: ['Is there anyone who can confirm you were at the villa between ten and twenty past?', 'No, I''m afraid not. If I''d known I would need a witness, I''d have had company.']
  question: Did you pass anyone on your way there?
  replies: |
    weak stance Nobody who made me look twice, beyond anyone I've mentioned.
    good nothing No, I don't believe so.
    wrong prose I lay down with the curtains drawn.
    wrong prose My husband was sixty-six.
    wrong prose I paint seascapes and sell a few.
    wrong prose We were married for nineteen years.
    wrong prose My husband was as strong as an ox, and a good swimmer.
    wrong story I painted.
    weak stance Not so that I noticed. I don't go about looking over my shoulder.
    wrong stance So far as I know. I didn't keep patting my pocket to make sure.
- after: ['Is there anyone who can confirm you were at the villa between ten and twenty past?', 'No, I''m afraid not. If I''d known I would need a witness, I''d have had company.']
  question: Could you hear the fireworks from your room?
  replies: |
    weak stance No, nothing that I noticed.
    weak nothing No, not to speak of.
    weak prose I lay down with the curtains drawn.
    wrong prose I paint seascapes and sell a few.
    wrong prose We were very happy.
    wrong prose We were married for nineteen years.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong story I painted.
    weak stance Something loud would carry, I should think. Ordinary talk, not so well.
    wrong stance I hear well enough when I'm listening. It would depend how loud it was.
    wrong stance It depends on the night. Some things wake me and some don't.
- after: ['Is there anyone who can confirm you were at the villa between ten and twenty past?', 'No, I''m afraid not. If I''d known I would need a witness, I''d have had company.']
  question: How would you describe your marriage?
  replies: |
    good prose We were very happy.
    good stance There are ups and downs, as in any house. All this hasn't helped.
    wrong nothing There's nothing special to tell. It just worked out that way.
    weak prose We were married for nineteen years.
    wrong prose I lay down with the curtains drawn.
    wrong prose My husband was sixty-six.
    wrong prose Rupert Shaw was best man at our wedding.
    wrong story I painted.
    good stance We had our better days and our worse ones, like most people.
    wrong stance I didn't feel I owed anybody an explanation.
- after: ['How would you describe your marriage?', We were very happy.]
  question: Would Gerald have said the same?
  replies: |
    wrong stance I'd hope anyone who was there would. I can only tell you how I remember it.
    wrong stance I don't know. It never came up.
    wrong stance I'd want some proof before I made up my mind about anything.
    weak nothing I couldn't say for certain.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong prose We were married for nineteen years.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose My husband was sixty-six.
    wrong prose We were very happy.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance Perhaps. I don't like asking favours.
    wrong stance He may have. I couldn't swear to what he knew and what he didn't.
- after: ['How would you describe your marriage?', We were very happy.]
  question: never thought about leaving him?
  replies: |
    good nothing No, not really.
    wrong prose We were married for nineteen years.
    wrong prose He was sixty-six.
    wrong prose He made his money in frozen food.
    good prose We were very happy.
    wrong prose Tom Arkell steers our boat. I hardly know him.
    wrong story I dined with my husband, Rupert and Tom.
    weak stance No. A cross thought is one thing, and wishing real harm is another.
    wrong stance It depends who you ask. Nobody suits everyone.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with him.
- after: ['How would you describe your marriage?', We were very happy.]
  question: Was there anybody else, on either side?
  replies: |
    good story No, not a soul.
    wrong stance Help me with what? I had no part in it.
    wrong nothing I couldn't swear to it either way.
    wrong prose I lay down with the curtains drawn.
    weak prose We were very happy.
    wrong prose We were married for nineteen years.
    wrong prose My husband was sixty-six.
    wrong prose Rupert Shaw was best man at our wedding.
    wrong story I painted.
    wrong stance I wasn't counting heads. There's nobody I can add to what I've told you.
    wrong stance I couldn't give you my word that nobody else could get in. These things are never as tight as people think.
- after: ['How would you describe your marriage?', We were very happy.]
  question: You told me about his money and his swimming, but not that you loved him.
  replies: |
    wrong stance I picked it up somewhere. You hear things.
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose My husband made his money in frozen food.
    wrong prose My husband was as strong as an ox, and a good swimmer.
    weak prose We were very happy.
    wrong prose We were married for nineteen years.
    wrong prose It stands at forty thousand pounds.
    wrong stance What was asked, no more. It was enough that I felt it.
    wrong stance I've never had more from anybody than a thing was worth.
    wrong stance It's the whole look of a person you go by, the way they carry themselves. I don't claim more than that.
- after: ['How would you describe your marriage?', We were very happy., 'You told me about his money and his swimming, but not that you loved him.']
  question: Did you?
  replies: |
    wrong nothing No, not really.
    good prose We were very happy.
    weak prose We were married for nineteen years.
    wrong prose Rupert Shaw was best man at our wedding.
    wrong prose My husband was sixty-six.
    wrong prose My husband made his money in frozen food.
- after: ['So your account is that from ten until twenty past you were lying down at the villa, alone.', 'Yes, I did say that.']
  question: did you fall asleep
  replies: |
    wrong made_up Yes, I slept well enough, once I dropped off.
    good stance If I did, it wasn't by design. I don't drop off as easily as all that.
    weak nothing No, not that I recall.
    wrong story Yes, I had a rest.
    wrong prose Yes, I lay down with the curtains drawn.
    wrong prose My husband was sixty-six.
    wrong prose My husband made his money in frozen food.
    wrong prose We were married for nineteen years.
    wrong prose My husband was as strong as an ox, and a good swimmer.
    wrong story I painted.
    weak stance On and off. I've had better nights and worse.
    wrong stance One ends up doing all sorts. Nobody ever drew me a line round it.
- after: ['So your account is that from ten until twenty past you were lying down at the villa, alone.', 'Yes, I did say that.']
  question: When did you get up again?
  replies: |
    weak story That went on until 8 am today.
    good nothing I couldn't give you the time, I'm afraid.
    wrong prose I lay down with the curtains drawn.
    wrong prose My husband was as strong as an ox, and a good swimmer.
    wrong prose My husband was sixty-six.
    wrong prose We were married for nineteen years.
    wrong prose My husband made his money in frozen food.
    wrong story I painted on Saturday, from 2 pm until 7 pm.
    wrong stance About my usual time, near enough. I'm never at my sharpest first thing.
    wrong stance I didn't look at the clock. One doesn't, at one's own front door.
    wrong stance There was no one great day. I'd been leaving in my head well before I went.
- after: ['So your account is that from ten until twenty past you were lying down at the villa, alone.', 'Yes, I did say that.']
  question: Where did you think Gerald was during that time?
  replies: |
    weak nothing I couldn't tell you exactly where.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong prose My husband was sixty-six.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose We were married for nineteen years.
    wrong prose My husband made his money in frozen food.
    wrong story I dined with my husband, Rupert and Tom at the clubhouse.
    good stance I wasn't keeping track of his movements. I'd not like to place him anywhere on a guess.
    weak stance I didn't follow him, so I couldn't say where he ended up.
    wrong stance I've had nothing to keep anywhere that I shouldn't.
- after: [We'll check that., 'Your officers check claim 7, "I rested at the villa on my own on August 13th from 10 pm to 10:20 pm", and something turns up. Imogen''s phone: Imogen photographed bank statements in the commodore''s office around 10 pm, and sent them to a lawyer to get a fair divorce. You have 5 checks left.']
  question: did you have your phone with you all night
  replies: |
    good made_up Yes, I had my phone on me.
    weak stance It's generally somewhere about me. I don't pay it much attention.
    wrong nothing No.
    wrong prose I lay down with the curtains drawn.
    wrong prose We were married for nineteen years.
    wrong prose We had crab.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose My husband was sixty-six.
    wrong story I dined with my husband, Rupert and Tom.
    wrong story I painted.
    wrong stance No. I don't let it distract me when I've something else to attend to.
    weak stance So far as I know. I didn't keep patting my pocket to make sure.
- after: [We'll check that., 'Your officers check claim 7, "I rested at the villa on my own on August 13th from 10 pm to 10:20 pm", and something turns up. Imogen''s phone: Imogen photographed bank statements in the commodore''s office around 10 pm, and sent them to a lawyer to get a fair divorce. You have 5 checks left.']
  question: Do you have a key to his office?
  replies: |
    weak stance I can get in where I've a reason to be. I don't collect ways in for the fun of it.
    good stance No.
    wrong prose I lay down with the curtains drawn.
    wrong prose My husband made his money in frozen food.
    wrong prose My husband was sixty-six.
    wrong prose We were married for nineteen years.
    wrong prose The Kestrel is worth about eighty thousand.
    wrong story I painted.
    wrong stance Not through me. Whether they had some way in of their own, I never asked.
    wrong stance I could find it if I had to. So could anybody who cared to ask.
- after: [We'll check that., 'Your officers check claim 7, "I rested at the villa on my own on August 13th from 10 pm to 10:20 pm", and something turns up. Imogen''s phone: Imogen photographed bank statements in the commodore''s office around 10 pm, and sent them to a lawyer to get a fair divorce. You have 5 checks left.', A widow does rather better than a divorcee.]
  question: Had that occurred to you?
  replies: |
    wrong story Yes, I had a rest.
    wrong nothing I couldn't swear to it either way.
    wrong prose I lay down with the curtains drawn.
    wrong prose My husband made his money in frozen food.
    wrong prose We were married for nineteen years.
    wrong prose My husband was sixty-six.
    wrong prose My husband was as strong as an ox, and a good swimmer.
    wrong story I painted.
    wrong stance I'll live. It's kind of you to ask, but let's get on.
    wrong stance I've no reason to worry about what's recorded.
    wrong stance I knew perfectly well what I was doing, if that's the question.
- after: [We'll check that., 'Your officers check claim 7, "I rested at the villa on my own on August 13th from 10 pm to 10:20 pm", and something turns up. Imogen''s phone: Imogen photographed bank statements in the commodore''s office around 10 pm, and sent them to a lawyer to get a fair divorce. You have 5 checks left.']
  question: What do you know about the club's accounts?
  replies: |
    good stance The bare bones, like everybody else. Ask me something particular and I'll do what I can.
    wrong nothing I'm afraid I don't know what you mean.
    wrong prose Tom Arkell steers our boat. I hardly know him.
    wrong prose I lay down with the curtains drawn.
    weak prose The lifeboat fund stands at forty thousand pounds.
    wrong prose The Saltby Cup dates from 1898.
    wrong prose The Kestrel is worth about eighty thousand.
    wrong story I painted.
    wrong stance Whatever they knew, they didn't lay it all out for me. People keep more to themselves than you'd think.
    weak stance Well, they never sat me down and went through the figures. You can't always tell from the outside.
- after: ['What do you know about the club''s accounts?', 'The bare bones, like everybody else. Ask me something particular and I''ll do what I can.', 'All right, something particular.']
  question: Is money missing?
  replies: |
    good nothing I couldn't say for certain.
    wrong prose The lifeboat fund stands at forty thousand pounds.
    wrong prose My husband made his money in frozen food.
    wrong prose The Kestrel is worth about eighty thousand.
    wrong prose I paint seascapes and sell a few.
    wrong prose Tom Arkell steers our boat. I hardly know him.
    wrong stance I can't tell you what's become of it.
    wrong stance You're assuming I've had money I shouldn't. What I spend is my own affair.
    weak stance Nothing else that I've heard of. You'd need a proper count to be certain.
- after: ['What do you know about the club''s accounts?', 'The bare bones, like everybody else. Ask me something particular and I''ll do what I can.']
  question: who signs the cheques
  replies: |
    weak stance That'll be written down with the figures. I'd sooner you took it from there than from me.
    weak nothing I wish I could tell you.
    wrong prose I paint seascapes and sell a few.
    wrong prose I lay down with the curtains drawn.
    wrong prose My husband made his money in frozen food.
    wrong prose The Kestrel is worth about eighty thousand.
    wrong prose Tom Arkell steers our boat. I hardly know him.
    wrong story I painted.
    wrong stance The name on the paper should tell you that. It's what signatures are for.
    wrong stance Any witness will have put a name to it. You'll find that on the paper itself.
- after: ['What do you know about the club''s accounts?', 'The bare bones, like everybody else. Ask me something particular and I''ll do what I can.']
  question: Did Gerald ever say he didn't trust Rupert with them?
  replies: |
    weak nothing I couldn't say for certain.
    wrong prose He was best man at our wedding.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose We had crab.
    wrong prose Tom Arkell steers our boat. I hardly know him.
    wrong prose My husband made his money in frozen food.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance As far as he trusted anyone, I'd like to think.
    wrong stance I don't think I'm so easily made a fool of.
    wrong stance We had words now and then, as people do. I didn't keep a tally.
- after: ['What do you know about the club''s accounts?', 'The bare bones, like everybody else. Ask me something particular and I''ll do what I can.']
  question: Describe your relationship with Tom Arkell.
  replies: |
    good prose He steers our boat. I hardly know him.
    wrong story At about 7 pm I dined with my husband, Rupert and him at the clubhouse. We had crab. Gerald announced that an outside auditor was coming on Monday.
    weak stance We get along well enough. There's no more to it than that.
    wrong nothing I wish I had more to tell you.
    wrong prose We had crab.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose Rupert Shaw was best man at our wedding.
    wrong prose We were married for nineteen years.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance It's no great saga. Our paths have crossed as they've had to, some days more smoothly than others.
    wrong stance Middling height, plain clothes, an everyday sort of face. I know that fits half the country.
    wrong stance Marriage is never quite what it looks like from outside. There are good stretches, and others you just get through.
- after: [Describe your relationship with Tom Arkell., He steers our boat. I hardly know him.]
  question: How long has he been steering it?
  replies: |
    weak nothing I really couldn't say. That's one for him.
    wrong prose He steers our boat. I hardly know him.
    wrong prose We had crab.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose He was sixty-six.
    wrong story I dined with my husband, Rupert and Tom.
    good stance I couldn't give you his dates. Once you're used to someone being about, you forget there was a time before.
    wrong stance I couldn't date it for you. A doctor would give you a better account of his health than I can.
    wrong stance I couldn't give you the day. Things take their knocks, and you notice afterwards.
- after: [Describe your relationship with Tom Arkell., He steers our boat. I hardly know him.]
  question: you had dinner with him and you hardly know him?
  replies: |
    wrong nothing Those are your words, not mine.
    weak prose He steers our boat. I hardly know him.
    wrong prose We had crab.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose We were married for nineteen years.
    wrong prose Rupert Shaw was best man at our wedding.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance I'd be willing to try. I'd want to be very sure before I pointed.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
    wrong stance People do love to make a story. What I feel about him is my own business.
- after: [Describe your relationship with Tom Arkell., He steers our boat. I hardly know him.]
  question: How did he get on with Gerald?
  replies: |
    good stance Up and down, like most people. You never really know from outside.
    wrong stance I've known him a while. We aren't especially close.
    weak nothing I really couldn't say. That's one for him.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong prose He steers our boat. I hardly know him.
    wrong prose We had crab.
    wrong prose We were married for nineteen years.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance We had our better days and our worse ones, like most people.
    wrong stance I'd only be guessing. Few places are as hard to get into as people think.
- after: [Describe your relationship with Tom Arkell., He steers our boat. I hardly know him.]
  question: Do you know where he went during the fireworks?
  replies: |
    weak nothing I couldn't tell you exactly where.
    wrong prose He steers our boat. I hardly know him.
    wrong prose We had crab.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose He was sixty-six.
    wrong prose Rupert Shaw was best man at our wedding.
    wrong story I dined with my husband, Rupert and Tom at the clubhouse.
    good stance I didn't follow him, so I couldn't say where he ended up.
    wrong stance I've not been spiriting things away, if that's the idea.
    wrong stance Nowhere memorable. You come across people in the ordinary run of things.
- after: [Check her claim that she was at the villa at ten past ten., 'Your officers check claim 7, "I rested at the villa on my own on August 13th from 10 pm to 10:20 pm", and find nothing new against it. You have 4 checks left.']
  question: Were you in the clubhouse at all after dinner?
  replies: |
    good story No, I was at the villa.
    weak nothing No, not to speak of.
    wrong prose I lay down with the curtains drawn.
    wrong prose We had crab.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose My husband made his money in frozen food.
    wrong prose My husband was sixty-six.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance It's run together rather, and I'd hate to give it you back to front. Take me through it a step at a time.
    wrong stance So far as I know. I didn't keep patting my pocket to make sure.
    wrong stance My days run much alike, give or take. I don't live by the minute.
- after: [Check her claim that she was at the villa at ten past ten., 'Your officers check claim 7, "I rested at the villa on my own on August 13th from 10 pm to 10:20 pm", and find nothing new against it. You have 4 checks left.']
  question: is there anything on your phone you want to tell me about
  replies: |
    wrong stance I'd be astonished, but do look.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose I lay down with the curtains drawn.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose We had crab.
    wrong prose He steers our boat. I hardly know him.
    wrong prose We were married for nineteen years.
    wrong story I dined with my husband, Rupert and Tom.
- after: [Check her claim that she was at the villa at ten past ten., 'Your officers check claim 7, "I rested at the villa on my own on August 13th from 10 pm to 10:20 pm", and find nothing new against it. You have 4 checks left.']
  question: Did Gerald keep his private papers at home or at the club?
  replies: |
    wrong story Neither.
    good nothing I couldn't say for certain.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose I lay down with the curtains drawn.
    wrong prose We were married for nineteen years.
    wrong prose My husband was sixty-six.
    wrong prose He steers our boat. I hardly know him.
    wrong story I dined with my husband, Rupert and Tom.
    wrong story I painted.
    weak stance That side of things is his own affair. You'd get it straighter from the records than from me.
    wrong stance The worry comes home with me, mostly. I try to leave the rest where it belongs.
    wrong stance I'm not a great one for entertaining. I wouldn't make anything of who's crossed my doorstep.
- after: [Check her claim that she was at the villa at ten past ten., 'Your officers check claim 7, "I rested at the villa on my own on August 13th from 10 pm to 10:20 pm", and find nothing new against it. You have 4 checks left.', Three of you were missing from the terrace.]
  question: Where do you think the other two were?
  replies: |
    weak nothing I couldn't tell you exactly where.
    wrong prose We had crab.
    wrong prose I lay down with the curtains drawn.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose He steers our boat. I hardly know him.
    wrong prose Rupert Shaw was best man at our wedding.
    wrong story I dined with my husband, Rupert and Tom at the clubhouse.
    wrong stance I've not been spiriting things away, if that's the idea.
    wrong stance If I knew that, it wouldn't be lost. You never feel a thing go.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
- after: [Your phone shows you photographing bank statements in the commodore's office at ten., 'All right. You''d better have the real story. I was photographing Gerald''s bank statements for my divorce lawyer. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: Did he know you wanted a divorce?
  replies: |
    weak nothing I couldn't swear to it either way.
    wrong prose I wanted to get a fair divorce.
    wrong prose I was photographing Gerald's bank statements for my divorce lawyer.
    wrong prose I was going to leave Gerald.
    wrong prose We were married for nineteen years.
    wrong prose We had crab.
    wrong story I photographed the bank statements.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
    wrong stance Not until late in the day. He didn't consult me.
    wrong stance He never made a point of telling me. I didn't keep a list of what he had.
- after: [Your phone shows you photographing bank statements in the commodore's office at ten., 'All right. You''d better have the real story. I was photographing Gerald''s bank statements for my divorce lawyer. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: whos the lawyer
  replies: |
    wrong nothing I couldn't tell you who.
    wrong prose I was photographing Gerald's bank statements for my divorce lawyer.
    wrong prose I wanted to get a fair divorce.
    wrong prose I was going to leave Gerald.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose My husband made his money in frozen food.
    wrong story I photographed the bank statements.
    wrong stance Whoever was first to go that way, poor soul. It's not a thing I'd wish on anybody.
    wrong stance I wasn't keeping track of their company. I'd only be guessing, and about somebody's good name.
    wrong stance Ask anyone there and they'll point you to the right door. It's no secret who gives the orders.
- after: [Your phone shows you photographing bank statements in the commodore's office at ten., 'All right. You''d better have the real story. I was photographing Gerald''s bank statements for my divorce lawyer. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: Did you think he was hiding money from you?
  replies: |
    wrong story No, he wasn't.
    weak nothing I couldn't swear to it either way.
    wrong prose He made his money in frozen food.
    wrong prose I was photographing Gerald's bank statements for my divorce lawyer.
    weak prose I wanted to get a fair divorce.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose There is nothing left in it.
    wrong story I photographed the bank statements.
    wrong story Rupert argued about the lifeboat fund with my husband.
    wrong stance I should hope not. I can't help what goes on in his head.
    wrong stance I wasn't sat down and taken through it, if that's what you mean.
    wrong stance I've had no hand in any scheme, whoever thought of it.
- after: [Your phone shows you photographing bank statements in the commodore's office at ten., 'All right. You''d better have the real story. I was photographing Gerald''s bank statements for my divorce lawyer. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.', You must have been sure he wouldn't walk in.]
  question: How did you know where he was?
  replies: |
    wrong stance I picked it up somewhere. You hear things.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose He steers our boat. I hardly know him.
    wrong prose We had crab.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose I was photographing Gerald's bank statements for my divorce lawyer.
    wrong prose I was going to leave Gerald.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance I haven't gone hunting for anything I shouldn't.
    weak stance You pick things up, being about. I didn't have to go digging.
- after: [Your phone shows you photographing bank statements in the commodore's office at ten., 'All right. You''d better have the real story. I was photographing Gerald''s bank statements for my divorce lawyer. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: What did those statements show?
  replies: |
    weak nothing Nothing in particular.
    wrong prose I was photographing Gerald's bank statements for my divorce lawyer.
    wrong prose I wanted to get a fair divorce.
    wrong prose I was going to leave Gerald.
    wrong prose We were married for nineteen years.
    wrong prose My husband made his money in frozen food.
    wrong story I photographed the bank statements.
    wrong stance Something light, with a lot of talking. It was more company than entertainment.
    weak stance Not much, and nothing that settled anything. I came away about as wise as I'd started.
    wrong stance I've made no great discoveries, if that's what you're hoping. I'm not one for rummaging.
- after: ['What did those statements show?', Nothing in particular.]
  question: Then why photograph them?
  replies: |
    good story To get a fair divorce.
    good prose I wanted to get a fair divorce.
    good story I photographed them to get a fair divorce.
    wrong nothing It seemed a good idea at the time.
    weak prose I was photographing Gerald's bank statements for my divorce lawyer.
    wrong prose I paint seascapes and sell a few.
    wrong prose There is nothing left in it.
    wrong prose We had crab.
    weak story I photographed the bank statements to get a fair divorce.
    wrong stance I didn't pick it for anything. It's you who's made a special day of it.
    wrong stance A date's a date. I didn't pick one to suit myself.
    wrong stance You're looking for a design where there isn't one.
- after: ['What did those statements show?', Nothing in particular.]
  question: Did you hear anything through the door while you were at it?
  replies: |
    good inference Yes, I heard Rupert argue about the lifeboat fund with my husband at the club bar, at about 9:45 pm.
    wrong stance Something loud would carry, I should think. Ordinary talk, not so well.
    weak stance No, I didn't hear anything like that.
    weak nothing No, I don't believe so.
    wrong prose I was photographing Gerald's bank statements for my divorce lawyer.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose We had crab.
    wrong prose I was going to leave Gerald.
    wrong prose My husband made his money in frozen food.
    wrong story I photographed the bank statements.
    wrong stance Nothing more that made me prick up my ears. Small noises go straight past me.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
- after: ['What did those statements show?', Nothing in particular.]
  question: While you were in the office, who did you see outside?
  replies: |
    weak inference I heard Rupert argue about the lifeboat fund with my husband at the club bar, at about 9:45 pm.
    wrong stance Nothing worth mentioning. I wasn't paying much attention.
    good nothing Nobody that I noticed.
    wrong prose I was photographing Gerald's bank statements for my divorce lawyer.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose My husband made his money in frozen food.
    wrong prose We had crab.
    wrong prose I was going to leave Gerald.
    wrong story I photographed the bank statements.
    wrong stance If there'd been company worth mentioning, I'd mention it. I've no name to add.
    weak stance I wasn't paying much attention to faces. I'd my own affairs on my mind.
    wrong stance Nobody you haven't heard about. I'd no secret appointment.
- after: ['While you were in the office, who did you see outside?', 'I heard Rupert argue about the lifeboat fund with my husband at the club bar, at about 9:45 pm. New evidence. Imogen''s statement: Imogen heard Rupert and Gerald argue about the lifeboat fund in the bar just before 10 pm.']
  question: What exactly did Gerald say?
  replies: |
    good stance I couldn't swear to the very words, and I'd rather not put any in his mouth. It's the sense that stays with you.
    weak nothing I couldn't say for certain.
    wrong prose I was going to leave Gerald.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose I was photographing Gerald's bank statements for my divorce lawyer.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong prose We had crab.
    wrong story Rupert argued about the lifeboat fund with my husband.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance Not much, and nothing that settled anything. I came away about as wise as I'd started.
    wrong stance Nothing I could put just before it. You're placing me where I haven't said I was.
- after: ['While you were in the office, who did you see outside?', 'I heard Rupert argue about the lifeboat fund with my husband at the club bar, at about 9:45 pm. New evidence. Imogen''s statement: Imogen heard Rupert and Gerald argue about the lifeboat fund in the bar just before 10 pm.']
  question: who was doing the shouting
  replies: |
    weak stance I'd not put a name to a voice alone. People don't sound like themselves at a distance.
    wrong nothing I wish I could tell you.
    wrong prose We had crab.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose He was best man at our wedding.
    wrong prose He made his money in frozen food.
    wrong prose There is nothing left in it.
    weak story Rupert argued about the lifeboat fund with my husband.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance Helped with what? I've done nothing that needed an accomplice.
    wrong stance I've done nothing wrong, for my own sake or anyone else's.
- after: ['While you were in the office, who did you see outside?', 'I heard Rupert argue about the lifeboat fund with my husband at the club bar, at about 9:45 pm. New evidence. Imogen''s statement: Imogen heard Rupert and Gerald argue about the lifeboat fund in the bar just before 10 pm.']
  question: Did either of them know you were listening?
  replies: |
    wrong stance If so, it didn't come from me.
    good nothing No, I don't believe so.
    wrong prose We had crab.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose He was best man at our wedding.
    wrong prose We were married for nineteen years.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong story I dined with my husband, Rupert and Tom.
    wrong story Rupert argued about the lifeboat fund with my husband.
    wrong stance As much as I ever am, I'd have said.
    wrong stance Nothing I could give you word for word.
    wrong stance I couldn't swear to what they saw. I wasn't watching their eyes.
- after: ['While you were in the office, who did you see outside?', 'I heard Rupert argue about the lifeboat fund with my husband at the club bar, at about 9:45 pm. New evidence. Imogen''s statement: Imogen heard Rupert and Gerald argue about the lifeboat fund in the bar just before 10 pm.', That's a quarter of an hour before he died.]
  question: Why am I only hearing it now?
  replies: |
    good stance I thought the simpler version would save us both some trouble. It was foolish.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose We had crab.
    wrong prose He was best man at our wedding.
    wrong prose We were married for nineteen years.
    wrong prose There is nothing left in it.
    wrong story I dined with my husband, Rupert and Tom.
    wrong story Rupert argued about the lifeboat fund with my husband.
- after: ['While you were in the office, who did you see outside?', 'I heard Rupert argue about the lifeboat fund with my husband at the club bar, at about 9:45 pm. New evidence. Imogen''s statement: Imogen heard Rupert and Gerald argue about the lifeboat fund in the bar just before 10 pm.', Earlier you said you were very happy. Yet you were writing to a divorce lawyer.]
  question: Which is it?
  replies: |
    good stance What I've told you since. Please forget the first attempt.
    wrong nothing That's all there is to it, I'm afraid.
    wrong prose We had crab.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose He was best man at our wedding.
    wrong prose There is nothing left in it.
    wrong prose We were married for nineteen years.
    wrong story Rupert argued about the lifeboat fund with my husband.
    wrong story I dined with my husband, Rupert and Tom.
- after: ['Which is it?', What I've told you since. Please forget the first attempt.]
  question: How long had you been unhappy?
  replies: |
    wrong story Forty-five minutes.
    good nothing A fair while. I couldn't tell you exactly.
    wrong prose We were married for nineteen years.
    wrong prose My husband was sixty-six.
    wrong prose I was going to leave Gerald.
    wrong prose My husband made his money in frozen food.
    wrong prose My husband was as strong as an ox, and a good swimmer.
    wrong story Rupert argued about the lifeboat fund with my husband.
    wrong story I dined with my husband, Rupert and Tom.
    weak stance A fair while. Long enough that I've stopped thinking of it as new.
    wrong stance No time at all. I haven't been plotting anything.
    wrong stance I don't keep a timetable of what I drink or don't. I'm clear-headed now, if that's your worry.
- after: ['Which is it?', What I've told you since. Please forget the first attempt.]
  question: why did you want to leave him
  replies: |
    wrong nothing It seemed a good idea at the time.
    wrong prose I was going to leave Gerald.
    wrong prose We were married for nineteen years.
    wrong prose I wanted to get a fair divorce.
    wrong prose My husband was sixty-six.
    wrong prose Rupert Shaw was best man at our wedding.
    wrong story Rupert argued about the lifeboat fund with my husband.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance Leaving sounds simple from outside. It's a whole life you'd be pulling up.
    wrong stance There was nothing to keep me, and I was ready to go.
    wrong stance If I want a word with someone, I'd sooner have it face to face. You can tell how they're taking it.
- after: ['Which is it?', What I've told you since. Please forget the first attempt.]
  question: Was he ever violent towards you?
  replies: |
    weak stance Nothing that I'd lose sleep over.
    wrong nothing I couldn't say for certain.
    wrong prose We were married for nineteen years.
    wrong prose My husband was sixty-six.
    wrong prose I was going to leave Gerald.
    wrong prose Rupert Shaw was best man at our wedding.
    wrong prose We had crab.
    wrong story Rupert argued about the lifeboat fund with my husband.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance I've said nothing to them that I'd call a threat.
    weak stance Not in so many words. But you can be made to feel a thing without its being said.
    wrong stance I'm not a great one for entertaining. I wouldn't make anything of who's crossed my doorstep.
- after: ['Which is it?', What I've told you since. Please forget the first attempt.]
  question: If I forget that, what else should I forget?
  replies: |
    weak stance No, nothing springs to mind.
    weak nothing There's really no more to it.
    wrong prose I was going to leave Gerald.
    wrong prose We were married for nineteen years.
    wrong prose We had crab.
    wrong prose My husband made his money in frozen food.
    wrong prose My husband was sixty-six.
    wrong story Rupert argued about the lifeboat fund with my husband.
    wrong story I dined with my husband, Rupert and Tom.
- after: ['Which is it?', What I've told you since. Please forget the first attempt.]
  question: Tell me everything you can remember about that argument.
  replies: |
    wrong stance That's the main part of it. Tell me which bit interests you and I'll try to do better.
    wrong stance I've had my differences with people, like anyone. Nothing that lasted.
    wrong nothing There's really no more to it.
    wrong prose We were married for nineteen years.
    wrong prose My husband was sixty-six.
    wrong prose I was going to leave Gerald.
    wrong prose We had crab.
    wrong prose Rupert Shaw was best man at our wedding.
    weak story Rupert argued about the lifeboat fund with my husband.
    wrong story I dined with my husband, Rupert and Tom.
    good stance It began over one thing and dragged in others, the way they do. Voices went up, and nobody came out of it well.
    wrong stance The bare bones, like everybody else. Ask me something particular and I'll do what I can.
- after: [Tell me everything you can remember about that argument., That's the main part of it. Tell me which bit interests you and I'll try to do better., The end of it.]
  question: Who walked out first?
  replies: |
    good nothing I couldn't tell you who.
    wrong prose I was going to leave Gerald.
    wrong prose We had crab.
    wrong prose My husband made his money in frozen food.
    wrong prose My husband was as strong as an ox, and a good swimmer.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong story Rupert argued about the lifeboat fund with my husband.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance These things are never all one side. By the time anyone says it aloud, you both know.
    wrong stance I don't go starting fights, if that's what you're asking.
    wrong stance Whoever shut the place up, in the ordinary way. I didn't stand there and see everybody out.
- after: [Tell me everything you can remember about that argument., That's the main part of it. Tell me which bit interests you and I'll try to do better.]
  question: did rupert threaten him
  replies: |
    weak story No, not as far as I know.
    good stance Not in so many words. But you can be made to feel a thing without its being said.
    wrong nothing You'd have to ask him, I'm afraid.
    wrong prose He was best man at our wedding.
    wrong prose We had crab.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose I was going to leave Gerald.
    wrong prose I wanted to get a fair divorce.
    wrong story Rupert argued about the lifeboat fund with my husband.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance I've said nothing to him that I'd call a threat.
    wrong stance I've never thought myself past replacing. I didn't need him to tell me that.
- after: [Tell me everything you can remember about that argument., That's the main part of it. Tell me which bit interests you and I'll try to do better.]
  question: Was a sum of money mentioned?
  replies: |
    weak story No, not as far as I know.
    weak nothing Not that I know of.
    wrong prose There is nothing left in it.
    wrong prose My husband made his money in frozen food.
    wrong prose The Kestrel is worth about eighty thousand.
    wrong prose I wanted to get a fair divorce.
    wrong prose I was going to leave Gerald.
    wrong story Rupert argued about the lifeboat fund with my husband.
    good stance Not in any way that stuck. I'd have listened harder if I'd known it would matter.
    wrong stance Not in any depth. I only ever got what they chose to tell.
    wrong stance I haven't gone into it with anyone the way I am with you.
- after: [Tell me everything you can remember about that argument., That's the main part of it. Tell me which bit interests you and I'll try to do better.]
  question: Did Rupert sound angry or frightened?
  replies: |
    wrong stance Nothing struck me as different, but I wasn't looking for it.
    wrong nothing You'd have to ask him, I'm afraid.
    wrong prose We had crab.
    wrong prose He was best man at our wedding.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose I was going to leave Gerald.
    wrong prose My husband made his money in frozen food.
    wrong story Rupert argued about the lifeboat fund with my husband.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance No more than anyone can be, so far as I could tell. I wasn't taking his temperature.
    wrong stance I can't tell you that. It wasn't my doing.
    wrong stance I get cross like anyone else, but I wouldn't make much of that.
- after: [Tell me everything you can remember about that argument., That's the main part of it. Tell me which bit interests you and I'll try to do better.]
  question: Did you see either of them after that?
  replies: |
    weak stance No, I can't say I noticed.
    good nothing No, I don't believe so.
    wrong prose I was going to leave Gerald.
    wrong prose We had crab.
    wrong prose My husband was as strong as an ox, and a good swimmer.
    wrong prose Rupert Shaw was best man at our wedding.
    wrong prose We were married for nineteen years.
    wrong story Rupert argued about the lifeboat fund with my husband.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance As often as our lives threw us together. I never counted.
    wrong stance I've had no hand in any scheme, whoever thought of it.
- after: ['Did you see either of them after that?', 'No, I can''t say I noticed.']
  question: Did you hear a door go, or footsteps?
  replies: |
    good stance No, I didn't hear anything like that.
    wrong nothing I couldn't honestly say which.
    wrong prose I was going to leave Gerald.
    wrong prose We had crab.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose My husband made his money in frozen food.
    wrong prose My husband was sixty-six.
    wrong story Rupert argued about the lifeboat fund with my husband.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance Something loud would carry, I should think. Ordinary talk, not so well.
    wrong stance Nothing I can add on that. A raised voice isn't a thing I'd keep from you by accident.
    wrong stance Nobody else that I noticed. I wasn't keeping a register, mind.
- after: ['Did you see either of them after that?', 'No, I can''t say I noticed.']
  question: where did you go after the office
  replies: |
    good story I went to the villa.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I was going to leave Gerald.
    wrong prose My husband made his money in frozen food.
    wrong prose We had crab.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose We were married for nineteen years.
    wrong story I photographed the bank statements in the commodore's office.
    wrong story I dined with my husband, Rupert and Tom at the clubhouse.
    wrong stance I didn't follow them, so I couldn't say where they ended up.
    wrong stance There's nowhere else I can think to add. I'm not a great one for detours.
    wrong stance I've not been spiriting things away, if that's the idea.
- after: ['Did you see either of them after that?', 'No, I can''t say I noticed.']
  question: Do you think Rupert is capable of killing him?
  replies: |
    good stance I'd be surprised, but I can't answer for him.
    weak nothing I couldn't say for certain.
    wrong prose We had crab.
    weak prose He was best man at our wedding.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose I was going to leave Gerald.
    wrong prose Tom Arkell steers our boat. I hardly know him.
    wrong story Rupert argued about the lifeboat fund with my husband.
    wrong story I dined with my husband, Rupert and Tom.
    weak stance No. That's a dreadful thing to put to anyone.
    wrong stance I never had much cause to doubt him. But anyone can get a thing wrong.
    wrong stance I've never been quite sure what he made of me. One doesn't ask.
- after: ['Did you see either of them after that?', 'No, I can''t say I noticed.']
  question: Who else could have overheard them?
  replies: |
    wrong inference Rupert and my husband can tell you.
    good stance Nobody that I can think of.
    good nothing I really don't know.
    wrong prose We had crab.
    wrong prose I was going to leave Gerald.
    wrong prose Gerald announced that an outside auditor was coming on Monday.
    wrong prose I wanted to get a fair divorce.
    wrong prose My husband made his money in frozen food.
    wrong story Rupert argued about the lifeboat fund with my husband.
    wrong story I dined with my husband, Rupert and Tom.
    wrong stance That's for you to find out. All I can tell you is that it wasn't me.
    wrong stance Anyone with proper business there, I'd have said. Who might manage it without is another matter.
    wrong stance Those who need one, as far as I know. I couldn't swear a key's never been lent or copied.
- after: [Bring in Rupert Shaw., Rupert Shaw sits down. "Good day. Please ask one question at a time.", 'One at a time, then.']
  question: How long have you been treasurer?
  replies: |
    good stance A good while now. I couldn't give you the exact date.
    weak prose I am a retired accountant and the club's treasurer.
    wrong prose I am comfortably off.
    wrong prose The Saltby Cup dates from 1898.
    wrong prose The lifeboat fund stands at forty thousand pounds.
    wrong prose Gerald Voss made his money in frozen food.
    wrong stance Money comes and goes, as it does for most people. I couldn't put a date on a lean patch.
    wrong stance You're taking it that I have. I don't accept that.
    wrong stance A fair while now. Long enough to know their ways.
- after: [Bring in Rupert Shaw., Rupert Shaw sits down. "Good day. Please ask one question at a time."]
  question: why werent you on the terrace
  replies: |
    wrong stance I saw no need at the time.
    wrong story I was not.
    wrong nothing I have nothing to add to that.
    wrong prose Gerald Voss was my oldest friend.
    wrong prose I am a retired accountant and the club's treasurer.
    wrong prose I am comfortably off.
    wrong prose I could hear the fireworks through the shutters.
    wrong prose Tom Arkell is a hired hand with a temper.
    wrong stance People carry all sorts about with them. It doesn't mean a thing.
    good stance I can't be everywhere. I didn't suppose I'd be so badly missed.
    wrong stance I was in no hurry, and the time got away from me.
- after: [Bring in Rupert Shaw., Rupert Shaw sits down. "Good day. Please ask one question at a time."]
  question: How did you learn that Gerald was dead?
  replies: |
    wrong nothing I couldn't say for certain.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose He was my oldest friend.
    wrong prose He was sixty-six.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose He made his money in frozen food.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong stance You pick things up, being about. I didn't have to go digging.
    wrong stance You're crediting me with something I don't admit to.
    wrong stance I haven't gone hunting for anything I shouldn't.
- after: [Bring in Rupert Shaw., Rupert Shaw sits down. "Good day. Please ask one question at a time."]
  question: What was the auditor going to find on Monday?
  replies: |
    wrong stance Whatever they knew, they didn't lay it all out for me. People keep more to themselves than you'd think.
    good nothing I do not know.
    wrong prose I am a retired accountant and the club's treasurer.
    wrong prose I have known her since their engagement.
    weak prose The lifeboat fund stands at forty thousand pounds.
    wrong prose Tom Arkell is a hired hand with a temper.
    wrong prose I am comfortably off.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
    wrong stance I try not to spend money I haven't got, even in my head. Anything extra would go on ordinary living.
- after: [Bring in Rupert Shaw., Rupert Shaw sits down. "Good day. Please ask one question at a time."]
  question: Mr Shaw, take me through Saturday night from the end of dinner onwards, at your own pace.
  replies: |
    good story I dined with Imogen, Gerald and Tom at the clubhouse. Then I polished the Saltby Cup at the club bar. I could hear the fireworks through the shutters. After that I went home to bed.
    wrong made_up A plain hot meal.
    wrong prose I could hear the fireworks through the shutters.
    wrong nothing I have nothing to add to that.
    wrong made_up It was good enough.
    wrong made_up I didn't have a pudding.
    wrong made_up It wasn't for any occasion.
    wrong prose I am comfortably off.
    weak story I polished the Saltby Cup.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong stance A look round, everything put away, and the doors seen to last. That's how it's meant to go.
    wrong stance Honestly? Good points and trying ones, and which you got from them depended on the day.
    wrong stance Family's family. There's fondness and there's exasperation, and I'd sooner they were left out of this.
- after: ['Mr Shaw, take me through Saturday night from the end of dinner onwards, at your own pace.', 'I dined with Imogen, Gerald and Tom at the clubhouse. Then I polished the Saltby Cup at the club bar. I could hear the fireworks through the shutters. After that I went home to bed.']
  question: Why polish a cup in the middle of the fireworks?
  replies: |
    good story Because it was to be presented on Sunday.
    wrong prose I could hear the fireworks through the shutters.
    good story I polished the Saltby Cup because it was to be presented on Sunday.
    wrong nothing It seemed the sensible course at the time.
    wrong prose It dates from 1898.
    wrong prose I am a retired accountant and the club's treasurer.
    wrong prose I have known her since their engagement.
    wrong prose He is a hired hand with a temper.
    wrong stance Putting a thing somewhere isn't hiding it. Everything has to go some place.
    wrong stance I haven't said I took anything, much or little.
    wrong stance You're asking me to explain a choice as if I'd plotted one. I haven't plotted anything.
- after: ['Mr Shaw, take me through Saturday night from the end of dinner onwards, at your own pace.', 'I dined with Imogen, Gerald and Tom at the clubhouse. Then I polished the Saltby Cup at the club bar. I could hear the fireworks through the shutters. After that I went home to bed.']
  question: was the barman there
  replies: |
    weak nothing Not to my knowledge.
    wrong made_up It wasn't for any occasion.
    wrong made_up It was good enough.
    wrong made_up I didn't have a pudding.
    wrong made_up A plain hot meal.
    wrong prose I could hear the fireworks through the shutters.
    wrong story I polished the Saltby Cup.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong stance I wasn't keeping track of where they might be.
    wrong stance I'm no doctor. I took them as I found them, and it didn't cross my mind to test them.
    weak stance I wasn't taking stock, so I wouldn't swear to it.
- after: ['Mr Shaw, take me through Saturday night from the end of dinner onwards, at your own pace.', 'I dined with Imogen, Gerald and Tom at the clubhouse. Then I polished the Saltby Cup at the club bar. I could hear the fireworks through the shutters. After that I went home to bed.']
  question: Did you hear anything else through those shutters?
  replies: |
    weak stance No, I didn't hear anything like that.
    good nothing No, I do not believe so.
    wrong prose I could hear the fireworks through the shutters.
    wrong prose I have known her since their engagement.
    wrong prose He was my oldest friend.
    wrong prose He made his money in frozen food.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong story I polished the Saltby Cup.
    weak stance Nothing more that made me prick up my ears. Small noises go straight past me.
    wrong stance Else? I haven't said I took anything.
    wrong stance I've done nothing for anybody to find out.
- after: ['Mr Shaw, take me through Saturday night from the end of dinner onwards, at your own pace.', 'I dined with Imogen, Gerald and Tom at the clubhouse. Then I polished the Saltby Cup at the club bar. I could hear the fireworks through the shutters. After that I went home to bed.', You've left out the auditor.]
  question: Wasn't that the news of the evening?
  replies: |
    wrong nothing Not to my knowledge.
    wrong made_up It wasn't for any occasion.
    wrong made_up A plain hot meal.
    wrong made_up I didn't have a pudding.
    wrong made_up It was good enough.
    wrong prose I could hear the fireworks through the shutters.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong story I polished the Saltby Cup.
    wrong stance There hasn't been a first time. I didn't do it.
    wrong stance I believe so. I've been over it often enough since.
    wrong stance I can't be everywhere at once. I've asked myself since whether I could have done more.
- after: ['Mr Shaw, take me through Saturday night from the end of dinner onwards, at your own pace.', 'I dined with Imogen, Gerald and Tom at the clubhouse. Then I polished the Saltby Cup at the club bar. I could hear the fireworks through the shutters. After that I went home to bed.']
  question: When did you last see Gerald alive?
  replies: |
    good story On Saturday, from 7 pm until 9:45 pm, at the clubhouse.
    wrong stance I'd not like to swear to the very last time. I didn't know I'd be asked to remember it.
    wrong nothing I cannot give you an exact time.
    wrong prose He was my oldest friend.
    wrong prose He was sixty-six.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose He made his money in frozen food.
    weak story I dined with Imogen, Gerald and Tom on Saturday, from 7 pm until 9:45 pm.
    wrong stance That's hard to pin down. You stop seeing a thing when you've no reason to look for it.
    wrong stance I can't fix our last words to a day. One conversation runs into another, looking back.
- after: ['When did you last see Gerald alive?', 'On Saturday, from 7 pm until 9:45 pm, at the clubhouse.']
  question: Where did he go at 9:45?
  replies: |
    weak story I did not see it, so I cannot say. I was by myself.
    good stance I didn't follow him, so I couldn't say where he ended up.
    weak nothing I couldn't say for certain.
    wrong prose He made his money in frozen food.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong prose He was sixty-six.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose He was my oldest friend.
    wrong story I polished the Saltby Cup at the club bar.
    wrong story I dined with Imogen, Gerald and Tom at the clubhouse.
    good stance About his own business, I suppose. I wasn't told his plans.
    wrong stance Money goes in dribs and drabs, with me. There's never much to show for it.
- after: ['When did you last see Gerald alive?', 'On Saturday, from 7 pm until 9:45 pm, at the clubhouse.']
  question: what was the last thing he said to you
  replies: |
    good stance Nothing that sounded like a last word. You don't know at the time that you'll be asked.
    weak nothing I couldn't say for certain.
    good nothing Nothing of any consequence.
    wrong prose He was my oldest friend.
    wrong prose He made his money in frozen food.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose He is a hired hand with a temper.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong stance Nothing I haven't told you. It took me a moment to take the place in, as it does.
- after: ['When did you last see Gerald alive?', 'On Saturday, from 7 pm until 9:45 pm, at the clubhouse.']
  question: What sort of mood was he in?
  replies: |
    wrong prose He is a hired hand with a temper.
    good stance Hard to read. If he had something on his mind, I couldn't have told you what from his face.
    good stance Much the same as usual, I thought.
    wrong nothing I couldn't say for certain.
    wrong prose He made his money in frozen food.
    wrong prose He was my oldest friend.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose He was sixty-six.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong stance A bit tired, with the usual things on my mind. Nothing you'd have remarked on.
    wrong stance Well, he had his own way of doing things, and didn't readily change it. Good and bad mixed, like most of us.
- after: ['When did you last see Gerald alive?', 'On Saturday, from 7 pm until 9:45 pm, at the clubhouse.']
  question: Did anyone follow him out?
  replies: |
    good nothing I cannot say for certain.
    wrong prose He was my oldest friend.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose He was sixty-six.
    wrong prose He made his money in frozen food.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong stance No, not unless I've said so. I don't need an escort, as a rule.
    good stance Not so that I noticed. I don't go about looking over my shoulder.
    wrong stance I'm not much of a one for chasing people. I leave that to your lot.
- after: ['When did you last see Gerald alive?', 'On Saturday, from 7 pm until 9:45 pm, at the clubhouse.']
  question: How were things between the two of you?
  replies: |
    good prose Gerald Voss was my oldest friend.
    good stance We had our better days and our worse ones, like most people.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose Gerald Voss was as strong as an ox, and a good swimmer.
    wrong prose I have known her since their engagement.
    wrong prose Gerald Voss was sixty-six.
    wrong prose Gerald Voss made his money in frozen food.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong story I polished the Saltby Cup.
    wrong stance Up and down, like most people. You never really know from outside.
    weak stance With things still unsaid, as usual. You always think there'll be time for the rest.
- after: ['How were things between the two of you?', Gerald Voss was my oldest friend.]
  question: How far back do you go?
  replies: |
    wrong stance A fair while now. Long enough to know their ways.
    good stance A good while now. I couldn't give you the exact date.
    wrong prose He was sixty-six.
    good prose He was my oldest friend.
    wrong made_up I didn't have a pudding.
    wrong made_up A plain hot meal.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong stance There's been nothing to sink in, except that you seem to suspect me.
    wrong stance No time at all. I haven't been plotting anything.
- after: ['How were things between the two of you?', Gerald Voss was my oldest friend.]
  question: ever fall out?
  replies: |
    good stance No more than anyone does. I don't bear grudges.
    weak nothing No, not that I recall.
    good story No.
    wrong prose He was my oldest friend.
    wrong prose He made his money in frozen food.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose He was sixty-six.
    wrong prose I have known her since their engagement.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong stance I dare say they had their differences. I didn't keep the score.
    good stance We had words now and then, as people do. I didn't keep a tally.
    wrong stance Not as much as I'd like. It goes out faster than one means it to.
- after: ['How were things between the two of you?', Gerald Voss was my oldest friend.]
  question: Did he confide in you about his marriage?
  replies: |
    good story No, he didn't.
    good stance Not in any depth. I only ever got what he chose to tell.
    wrong nothing Not to my knowledge.
    wrong prose He was my oldest friend.
    wrong prose He made his money in frozen food.
    wrong prose He was sixty-six.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose I have known her since their engagement.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong stance I'm not a great one for confiding. I keep most things to myself.
    wrong stance One picks things up here and there. I wouldn't pin it on any one conversation.
- after: ['How were things between the two of you?', Gerald Voss was my oldest friend., Your oldest friend brings in an outsider to check your books.]
  question: Didn't that sting?
  replies: |
    wrong nothing I couldn't say for certain.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose He was my oldest friend.
    wrong prose He made his money in frozen food.
    wrong prose He was sixty-six.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong stance I had no tracks to cover. Anything looks sly if you start from guilty.
    wrong stance It's easy to see what's odd afterwards. At the time I didn't stop to puzzle over it.
    wrong stance It may look so now. Most things do, once you stare at them.
- after: ['How were things between the two of you?', Gerald Voss was my oldest friend.]
  question: Tell me about the lifeboat fund.
  replies: |
    good prose It stands at forty thousand pounds.
    weak nothing There's not much I can tell you about it.
    wrong made_up It wasn't for any occasion.
    wrong made_up A plain hot meal.
    wrong made_up I didn't have a pudding.
    wrong prose He made his money in frozen food.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong stance Well, they never sat me down and went through the figures. You can't always tell from the outside.
    wrong stance It began over one thing and dragged in others, the way they do. Voices went up, and nobody came out of it well.
    wrong stance That's the main part of it. Tell me which bit interests you and I'll try to do better.
- after: [Tell me about the lifeboat fund., It stands at forty thousand pounds.]
  question: When did you last see the balance?
  replies: |
    wrong stance That's hard to pin down. You stop seeing a thing when you've no reason to look for it.
    wrong nothing I did not note the time.
    wrong prose It stands at forty thousand pounds.
    wrong prose I am comfortably off.
    wrong made_up It was good enough.
    wrong made_up I didn't have a pudding.
    wrong made_up It wasn't for any occasion.
    wrong story I dined with Imogen, Gerald and Tom on Saturday, from 7 pm until 9:45 pm.
    wrong stance I'd not like to swear to the very last time. I didn't know I'd be asked to remember it.
    weak stance Whenever I last had need of it. It's not a thing I'd make a note of.
- after: [Tell me about the lifeboat fund., It stands at forty thousand pounds.]
  question: who can take money out of it
  replies: |
    wrong stance There's no mystery backer that I know of. Money gets scraped together a bit at a time.
    wrong stance I couldn't tell you who does. You'd have to ask them.
    wrong nothing I cannot tell you.
    wrong prose The lifeboat fund stands at forty thousand pounds.
    wrong prose Gerald Voss made his money in frozen food.
    wrong prose I am comfortably off.
    wrong prose The Kestrel is worth about eighty thousand.
    weak prose I am a retired accountant and the club's treasurer.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong stance I've done nothing wrong, for my own sake or anyone else's.
    wrong stance I've been asking myself that, and I can't make it fit anyone. I won't hand you a name on a guess.
- after: [Tell me about the lifeboat fund., It stands at forty thousand pounds.]
  question: Where did all that come from?
  replies: |
    wrong story I went to the clubhouse and dined with Imogen, Gerald and Tom.
    wrong stance I couldn't tell you where it came from.
    wrong nothing I couldn't tell you exactly where.
    wrong prose It stands at forty thousand pounds.
    wrong made_up I didn't have a pudding.
    wrong made_up A plain hot meal.
    wrong made_up It wasn't for any occasion.
    wrong prose I am comfortably off.
    wrong story I dined with Imogen, Gerald and Tom at the clubhouse.
    wrong stance Anything I've got, I came by in the ordinary way. There's no story to it.
    wrong stance Wherever anyone would, I suppose. I never asked them, it would've seemed nosy.
    wrong stance What I have, I've got together a bit at a time, like anyone else.
- after: [Tell me about the lifeboat fund., It stands at forty thousand pounds.]
  question: If I ring the bank this morning, will they give me the same figure?
  replies: |
    good stance Look all you like. I'm not worried.
    wrong stance I know of no reason why.
    wrong nothing That is all that I can tell you.
    weak prose It stands at forty thousand pounds.
    wrong prose I am comfortably off.
    wrong prose The Kestrel is worth about eighty thousand.
    wrong prose I am a retired accountant and the club's treasurer.
    wrong prose I have known her since their engagement.
    wrong story I dined with Imogen, Gerald and Tom.
- after: [Tell me about the lifeboat fund., It stands at forty thousand pounds.]
  question: How did you feel when he announced the audit?
  replies: |
    good stance I was not unduly troubled.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose It stands at forty thousand pounds.
    wrong prose I am a retired accountant and the club's treasurer.
    wrong prose I am comfortably off.
    wrong prose I have known her since their engagement.
    wrong prose Gerald Voss was as strong as an ox, and a good swimmer.
    wrong story I polished the Saltby Cup.
    good stance I wasn't pleased, and I'd have liked to be asked. But it was their decision.
    wrong stance Unreal, mostly, as if it were happening a long way off. The feeling came afterwards.
    weak stance It didn't go in at first. Then it did, all at once, and my stomach turned over.
- after: ['How did you feel when he announced the audit?', I was not unduly troubled., Not unduly.]
  question: But somewhat?
  replies: |
    wrong story Yes, I polished the Saltby Cup.
    wrong prose I could hear the fireworks through the shutters.
    good nothing No, not particularly.
    wrong prose Tom Arkell is a hired hand with a temper.
    wrong prose I am comfortably off.
    wrong prose The lifeboat fund stands at forty thousand pounds.
    wrong prose Gerald Voss was sixty-six.
    wrong story I polished the Saltby Cup.
    wrong stance As sure as I can be. I wouldn't have said it otherwise.
    wrong stance I'll live. It's kind of you to ask, but let's get on.
    wrong stance It may look so now. Most things do, once you stare at them.
- after: ['How did you feel when he announced the audit?', I was not unduly troubled.]
  question: had he warned you beforehand
  replies: |
    good story No.
    wrong nothing Not to my knowledge.
    wrong prose He was sixty-six.
    wrong prose He was my oldest friend.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose He made his money in frozen food.
    wrong prose He is a hired hand with a temper.
    wrong story I timed the races.
    wrong story I polished the Saltby Cup.
    wrong stance He may have felt that way. I wouldn't like to put words in his mouth.
    wrong stance I wasn't keeping track of where he might be.
    weak stance He never made a point of telling me. I didn't keep a list of what he had.
- after: ['How did you feel when he announced the audit?', I was not unduly troubled.]
  question: What do you think prompted him to call one?
  replies: |
    wrong nothing It seemed the sensible course at the time.
    wrong prose He made his money in frozen food.
    wrong prose He was sixty-six.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose He is a hired hand with a temper.
    wrong prose He was my oldest friend.
    wrong story I polished the Saltby Cup because it was to be presented on Sunday.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong stance When I get in touch with someone, it's because a thing's on my mind and won't wait. It's no deeper than that.
    wrong stance Anyone would want somebody to speak for them, with you asking questions.
    weak stance I can't see into his head. If he did, I'd look at what he stood to gain or lose.
- after: ['How did you feel when he announced the audit?', I was not unduly troubled.]
  question: How did Imogen and Tom take it?
  replies: |
    good stance Nothing struck me as different, but I wasn't looking for it.
    wrong nothing I do not know. You would have to ask her.
    wrong prose I have known her since their engagement.
    wrong prose He is a hired hand with a temper.
    wrong prose It stands at forty thousand pounds.
    wrong prose Gerald Voss was as strong as an ox, and a good swimmer.
    wrong prose Gerald Voss made his money in frozen food.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong story I polished the Saltby Cup.
    wrong stance Unsettled, I suppose. It takes me a while to know what I feel.
    weak stance It was hard to tell how deep it went. I couldn't read her mind.
    good stance Each in their own way. I was more taken up with my own thoughts than with their faces.
- after: [Imogen heard you and Gerald arguing about the lifeboat fund in the bar just before ten., I see. What I told you was not correct. I shouldn't have said it stands at forty thousand pounds. I argued about the lifeboat fund with Gerald.]
  question: Then what does it stand at?
  replies: |
    good prose There is nothing left in it.
    wrong nothing Nothing of note.
    wrong prose Gerald said that he would go to the police.
    wrong prose The Kestrel is worth about eighty thousand.
    wrong made_up I argued about the lifeboat fund with Gerald Voss at the club bar on Saturday, at 9:45 pm.
    wrong prose I am comfortably off.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
    wrong stance Odds and ends, so far as I know. I never took an inventory.
    wrong stance Whatever they knew, they didn't lay it all out for me. People keep more to themselves than you'd think.
- after: [Imogen heard you and Gerald arguing about the lifeboat fund in the bar just before ten., I see. What I told you was not correct. I shouldn't have said it stands at forty thousand pounds. I argued about the lifeboat fund with Gerald.]
  question: who started it
  replies: |
    good stance In any quarrel, each side says it was the other. I'd not like to be the judge.
    wrong nothing I couldn't tell you who.
    wrong prose Gerald said that he would go to the police.
    wrong prose He made his money in frozen food.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong made_up I argued about the lifeboat fund with Gerald Voss at the club bar on Saturday, at 9:45 pm.
    wrong prose He was sixty-six.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong stance I couldn't put a name to that. It only takes a moment, and anyone might.
    wrong stance I'm hopeless with names. I let that sort of thing wash over me.
- after: [Imogen heard you and Gerald arguing about the lifeboat fund in the bar just before ten., I see. What I told you was not correct. I shouldn't have said it stands at forty thousand pounds. I argued about the lifeboat fund with Gerald.]
  question: How did the argument end?
  replies: |
    wrong stance Much as you'd expect. Nothing to write home about.
    wrong stance There could be a dozen harmless ways. It's for you to show it wasn't one of them.
    wrong nothing There's nothing special to tell. It just worked out that way.
    good prose Gerald said that he would go to the police.
    wrong made_up I argued about the lifeboat fund with Gerald Voss at the club bar on Saturday, at 9:45 pm.
    wrong prose There is nothing left in it.
    wrong prose He made his money in frozen food.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong stance I've had no scheme to see the end of.
    weak stance With things still unsaid, as usual. You always think there'll be time for the rest.
- after: [Imogen heard you and Gerald arguing about the lifeboat fund in the bar just before ten., I see. What I told you was not correct. I shouldn't have said it stands at forty thousand pounds. I argued about the lifeboat fund with Gerald., So you've hidden a quarrel with a man who died minutes later.]
  question: Why?
  replies: |
    weak nothing It seemed the sensible course at the time.
    good prose Gerald said that he would go to the police.
    wrong made_up I argued about the lifeboat fund with Gerald Voss at the club bar on Saturday, at 9:45 pm.
    wrong prose There is nothing left in it.
    wrong prose He made his money in frozen food.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong stance One place is much like another to me. I wouldn't read anything into it.
    wrong stance I didn't pick it for anything. It's you who's made a special day of it.
    wrong stance You're looking for a design where there isn't one.
- after: [Check that he was at the bar at ten past ten., There is no such claim in your notebook. Say "notebook" to read it.]
  question: Did Gerald leave the bar before you?
  replies: |
    wrong story Yes, I went to the clubhouse.
    wrong nothing Not to my knowledge.
    wrong prose Gerald said that he would go to the police.
    wrong prose He was sixty-six.
    wrong prose He was my oldest friend.
    wrong made_up I argued about the lifeboat fund with Gerald Voss at the club bar on Saturday, at 9:45 pm.
    wrong prose He made his money in frozen food.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong stance It's run together rather, and I'd hate to give it you back to front. Take me through it a step at a time.
    wrong stance I wasn't counting who was left. Somebody can always be about without your knowing.
    wrong stance I don't ask leave for every little thing. Nobody would get anything done.
- after: [Check that he was at the bar at ten past ten., There is no such claim in your notebook. Say "notebook" to read it.]
  question: did it get physical
  replies: |
    weak story No, not as far as I know.
    weak nothing Not to my knowledge.
    wrong prose Gerald said that he would go to the police.
    wrong prose There is nothing left in it.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong made_up I argued about the lifeboat fund with Gerald Voss at the club bar on Saturday, at 9:45 pm.
    wrong prose The Kestrel is worth about eighty thousand.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong stance You can never really tell from outside what goes on between two people.
    wrong stance There's been no shady bargain, if that's what you're getting at.
    wrong stance I'm slow at putting things behind me. I'm working at it.
- after: [Check that he was at the bar at ten past ten., There is no such claim in your notebook. Say "notebook" to read it.]
  question: Did he say where he was going?
  replies: |
    good prose Yes, Gerald said that he would go to the police.
    wrong story No, not as far as I know.
    weak nothing I couldn't say for certain.
    wrong prose He made his money in frozen food.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose He was sixty-six.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong stance Over what? You're supposing there was something to tell.
    wrong stance I'm no doctor. I took him as I found him, and it didn't cross my mind to test him.
    wrong stance Not until late in the day. He didn't consult me.
- after: [Check that he was at the bar at ten past ten., There is no such claim in your notebook. Say "notebook" to read it.]
  question: Did you know anyone was listening to the two of you?
  replies: |
    good stance No, that's news to me.
    weak nothing Not to my knowledge.
    wrong prose Gerald said that he would go to the police.
    wrong prose I have known her since their engagement.
    wrong prose He was my oldest friend.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose He made his money in frozen food.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong stance As much as I ever am, I'd have said.
    wrong stance Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.
    wrong stance I wasn't keeping track of where they might be.
- after: [Check that he was at the bar at ten past ten., There is no such claim in your notebook. Say "notebook" to read it.]
  question: Where were you between ten and twenty past, Mr Shaw?
  replies: |
    good story I was at the club bar.
    wrong nothing I couldn't tell you exactly where.
    wrong prose He was sixty-six.
    wrong prose He made his money in frozen food.
    wrong prose He was my oldest friend.
    wrong prose Gerald said that he would go to the police.
    wrong prose He was as strong as an ox, and a good swimmer.
    good story I polished the Saltby Cup at the club bar.
    wrong story I dined with Imogen, Gerald and Tom at the clubhouse.
    wrong stance I couldn't mark the spot for you. One shifts about without thinking.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance In the middle of something perfectly ordinary. News like that blots out everything round it.
- after: ['Where were you between ten and twenty past, Mr Shaw?', I was at the club bar.]
  question: Did anyone come in while you were there?
  replies: |
    weak story Yes, I argued about the lifeboat fund with Gerald at 9:45 pm.
    weak nothing Not to my knowledge.
    wrong prose Gerald said that he would go to the police.
    wrong prose I could hear the fireworks through the shutters.
    wrong prose The Saltby Cup dates from 1898.
    wrong prose I am a retired accountant and the club's treasurer.
    wrong prose Gerald Voss was sixty-six.
    wrong story I polished the Saltby Cup.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong stance I haven't gone into it with anyone the way I am with you.
    weak stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance No, not unless I've said so. I don't need an escort, as a rule.
- after: ['Where were you between ten and twenty past, Mr Shaw?', I was at the club bar.]
  question: still polishing?
  replies: |
    good story Yes, I polished the Saltby Cup.
    wrong prose I could hear the fireworks through the shutters.
    wrong nothing No, not that I recall.
    wrong prose The Saltby Cup dates from 1898.
    wrong prose I am a retired accountant and the club's treasurer.
    wrong prose Gerald Voss made his money in frozen food.
    wrong prose Gerald said that he would go to the police.
    good story I polished the Saltby Cup.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong stance I wasn't taking stock, so I wouldn't swear to it.
    wrong stance I'm not a great keeper of things. If it's still about, you're welcome to it.
    wrong stance I'll live. It's kind of you to ask, but let's get on.
- after: ['Where were you between ten and twenty past, Mr Shaw?', I was at the club bar.]
  question: Can you see the pontoon from the bar?
  replies: |
    wrong prose I could hear the fireworks through the shutters.
    weak stance That depends just where you stand. Go and try it, and you'll see as much as I could.
    wrong stance Well enough to be sure of what I've told you.
    weak nothing No, not particularly.
    wrong prose Gerald said that he would go to the police.
    wrong prose The Saltby Cup dates from 1898.
    wrong prose I am a retired accountant and the club's treasurer.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong story I polished the Saltby Cup.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong stance Something loud would carry, I should think. Ordinary talk, not so well.
    wrong stance Nothing more than I've had cause to mention. I wasn't on the lookout for a fire.
- after: ['Where were you between ten and twenty past, Mr Shaw?', I was at the club bar.]
  question: You'd just had a blazing row, and you calmly stayed behind with a duster?
  replies: |
    good story It may seem unlikely, but it is so. It was because it was to be presented on Sunday.
    good stance It wasn't sensible, I grant you. It's still what happened.
    weak stance I accept that it looks bad. It does not follow that you are right.
    wrong nothing That is all that I can tell you.
    wrong prose I could hear the fireworks through the shutters.
    wrong prose Gerald said that he would go to the police.
    wrong prose I am a retired accountant and the club's treasurer.
    wrong prose I am comfortably off.
    wrong prose The Saltby Cup dates from 1898.
    wrong story I polished the Saltby Cup.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong stance I've nothing to get away with. And I've never felt less clever than I do now.
    wrong stance I knew perfectly well what I was about, if that's what you're asking.
    wrong stance Go by what I told you last. I was flustered, and I gave you the wrong thing first.
- after: [Check that., 'Your officers check claim 17, "I was at the club bar on August 13th from 10 pm to 10:20 pm", and something turns up. The gate log: Rupert''s fob opened the pontoon gate at 10:02 pm. You have 3 checks left.']
  question: Where do you keep your fob?
  replies: |
    weak stance In its usual place, when people remember to put it back. There's nothing clever about it.
    wrong stance I couldn't tell you. I've never had much to do with that.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I am a retired accountant and the club's treasurer.
    wrong prose There is nothing left in it.
    wrong prose Gerald said that he would go to the police.
    wrong prose I could hear the fireworks through the shutters.
    wrong prose The Saltby Cup dates from 1898.
    wrong story I polished the Saltby Cup at the club bar.
    wrong story I argued about the lifeboat fund with Gerald at the club bar.
    wrong stance Among their own things, somewhere close to hand. It wasn't my place to go poking about.
    weak stance It goes wherever there's room for it. I couldn't show you the exact spot.
- after: [Check that., 'Your officers check claim 17, "I was at the club bar on August 13th from 10 pm to 10:20 pm", and something turns up. The gate log: Rupert''s fob opened the pontoon gate at 10:02 pm. You have 3 checks left.']
  question: did you go down to the boats at all
  replies: |
    good nothing No, not that I recall.
    wrong prose Gerald said that he would go to the police.
    wrong prose There is nothing left in it.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong prose The Kestrel is worth about eighty thousand.
    wrong prose I am a retired accountant and the club's treasurer.
    wrong story I polished the Saltby Cup.
    wrong stance I don't stand guard over things every minute. Nobody does.
    wrong stance I've not been haunting the place, if that's what you mean.
    wrong stance I wasn't nailed to the spot, but I didn't go creeping off, if that's the idea.
- after: [Check that., 'Your officers check claim 17, "I was at the club bar on August 13th from 10 pm to 10:20 pm", and something turns up. The gate log: Rupert''s fob opened the pontoon gate at 10:02 pm. You have 3 checks left.']
  question: Is there any way onto the pontoon except by that gate?
  replies: |
    weak nothing No, not particularly.
    wrong prose There is nothing left in it.
    wrong prose Gerald said that he would go to the police.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong prose I am a retired accountant and the club's treasurer.
    wrong prose The Kestrel is worth about eighty thousand.
    wrong story I polished the Saltby Cup.
    wrong stance Nothing I had to crane round. It's more a matter of where I happened to be looking.
    weak stance There's generally a way, for someone who wants one. You'd do best to look the place over.
    wrong stance I couldn't quote you chapter and verse. People go by custom more than by the book.
- after: [Check that., 'Your officers check claim 17, "I was at the club bar on August 13th from 10 pm to 10:20 pm", and something turns up. The gate log: Rupert''s fob opened the pontoon gate at 10:02 pm. You have 3 checks left.', He leaves you at ten and the gate opens two minutes later.]
  question: You went after him, didn't you?
  replies: |
    wrong story Yes, I dined with Imogen, him and Tom and argued about the lifeboat fund with him.
    wrong stance I'm not much of a one for chasing people. I leave that to your lot.
    weak nothing Those are your words, not mine.
    wrong prose Gerald said that he would go to the police.
    wrong prose He was sixty-six.
    wrong prose He made his money in frozen food.
    wrong prose He was my oldest friend.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong stance I don't think I'm so easily made a fool of.
    wrong stance You could make a could-have out of almost anybody. I didn't.
- after: [Check that., 'Your officers check claim 17, "I was at the club bar on August 13th from 10 pm to 10:20 pm", and something turns up. The gate log: Rupert''s fob opened the pontoon gate at 10:02 pm. You have 3 checks left.']
  question: What was the argument about, in detail?
  replies: |
    weak prose Gerald said that he would go to the police.
    wrong stance I've had my differences with people, like anyone. Nothing that lasted.
    wrong nothing Nothing of note.
    good story The lifeboat fund. Gerald said that he would go to the police.
    wrong prose The Saltby Cup dates from 1898.
    wrong prose Tom Arkell is a hired hand with a temper.
    wrong prose I could hear the fireworks through the shutters.
    wrong prose There is nothing left in it.
    weak story I argued about the lifeboat fund with Gerald.
    wrong story I polished the Saltby Cup.
    weak stance It began over one thing and dragged in others, the way they do. Voices went up, and nobody came out of it well.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
    wrong stance One of those where you can see the ending coming from the start. The title went the same way as the plot.
- after: [Check that., 'Your officers check claim 17, "I was at the club bar on August 13th from 10 pm to 10:20 pm", and something turns up. The gate log: Rupert''s fob opened the pontoon gate at 10:02 pm. You have 3 checks left.', 'What was the argument about, in detail?']
  question: What did Gerald say to you?
  replies: |
    good prose Gerald said that he would go to the police.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong made_up Only small talk.
    wrong nothing I couldn't say for certain.
    wrong nothing Nothing of note.
    wrong prose He was sixty-six.
    wrong prose He was my oldest friend.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong prose He made his money in frozen food.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong stance Nothing I could put just before it. You're placing me where I haven't said I was.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
    wrong stance Nothing that sounded like a last word. You don't know at the time that you'll be asked.
- after: ['What was the argument about, in detail? What did Gerald say to you?', Gerald said that he would go to the police. Gerald said that he would go to the police.]
  question: To the police about what?
  replies: |
    weak story I argued about the lifeboat fund with Gerald. Gerald said that he would go to the police.
    wrong prose Gerald said that he would go to the police.
    wrong nothing Nothing of note.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong prose He was my oldest friend.
    wrong prose He was sixty-six.
    wrong prose He made his money in frozen food.
    weak story I argued about the lifeboat fund with Gerald.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong stance They don't share that with me. You're the one who can send for the list.
    wrong stance I didn't want to get mixed up in it. Look how it goes for people who do.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
- after: ['What was the argument about, in detail? What did Gerald say to you?', Gerald said that he would go to the police. Gerald said that he would go to the police.]
  question: Did you believe he meant it?
  replies: |
    wrong nothing Not to my knowledge.
    wrong prose Gerald said that he would go to the police.
    wrong prose He was my oldest friend.
    wrong prose He made his money in frozen food.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong prose He was sixty-six.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong story I dined with Imogen, Gerald and Tom.
    weak stance I never had much cause to doubt him. But anyone can get a thing wrong.
    wrong stance I should hope not. I can't help what goes on in his head.
    wrong stance I've had no hand in any scheme, whoever thought of it.
- after: ['What was the argument about, in detail? What did Gerald say to you?', Gerald said that he would go to the police. Gerald said that he would go to the police.]
  question: And now he can't.
  replies: |
    good stance I accept that it looks bad. It does not follow that you are right.
    wrong nothing There is nothing more to it.
    wrong prose Gerald said that he would go to the police.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose He was sixty-six.
    wrong prose He made his money in frozen food.
    wrong prose He was my oldest friend.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong stance I understand. I've thought, and I've nothing to change.
    wrong stance It all looks obvious afterwards. It didn't come with a label on at the time.
    wrong stance I know right from wrong, thank you. You've yet to show I was on the wrong side of it.
- after: ['What was the argument about, in detail? What did Gerald say to you?', Gerald said that he would go to the police. Gerald said that he would go to the police.]
  question: Is there money missing from the fund?
  replies: |
    good prose There is nothing left in it.
    wrong nothing I couldn't say for certain.
    wrong prose Gerald said that he would go to the police.
    wrong prose He made his money in frozen food.
    wrong prose The Kestrel is worth about eighty thousand.
    wrong prose I am a retired accountant and the club's treasurer.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong stance I can't tell you what's become of it.
    wrong stance You're assuming I've had money I shouldn't. What I spend is my own affair.
    wrong stance Not as much as I'd like. It goes out faster than one means it to.
- after: ['Is there money missing from the fund?', There is nothing left in it.]
  question: Since when?
  replies: |
    wrong story On Saturday, at 9:45 pm.
    wrong nothing I did not note the time.
    wrong prose There is nothing left in it.
    wrong prose I have known her since their engagement.
    wrong prose Gerald said that he would go to the police.
    wrong prose The Saltby Cup dates from 1898.
    wrong prose Gerald Voss was my oldest friend.
    wrong story I argued about the lifeboat fund with Gerald on Saturday, at 9:45 pm.
    weak stance A fair while. Long enough that I've stopped thinking of it as new.
    weak stance It's hard to say where a thing like that begins. You only notice once it's become the way things are.
    wrong stance I couldn't give you the day. Things take their knocks, and you notice afterwards.
- after: ['Is there money missing from the fund?', There is nothing left in it.]
  question: who emptied it
  replies: |
    wrong story I did not see it, so I cannot say.
    good nothing I cannot tell you.
    wrong prose There is nothing left in it.
    wrong prose Gerald said that he would go to the police.
    wrong prose It dates from 1898.
    wrong prose Gerald Voss made his money in frozen food.
    wrong prose The Kestrel is worth about eighty thousand.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong stance Anything I have, I came by in the ordinary way. I don't keep a list of who from.
    wrong stance I couldn't put a name to that. It only takes a moment, and anyone might.
    wrong stance Somebody in that line of work, I should hope. There'll be a bill somewhere with the name on.
- after: ['Is there money missing from the fund?', There is nothing left in it.]
  question: How did Gerald find out?
  replies: |
    good stance I can only suppose he put two and two together. Things do come out.
    wrong stance I don't know what he knows. It didn't come from me.
    good nothing I couldn't say for certain.
    wrong prose Gerald said that he would go to the police.
    wrong prose He was sixty-six.
    wrong prose He was my oldest friend.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong prose He made his money in frozen food.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong stance You pick things up, being about. I didn't have to go digging.
    wrong stance I'd only be guessing. Few places are as hard to get into as people think.
- after: ['Is there money missing from the fund?', There is nothing left in it.]
  question: You're the treasurer.
  replies: |
    wrong story No. I had no part in it.
    wrong nothing No, not as a rule.
    weak prose I am a retired accountant and the club's treasurer.
    wrong prose There is nothing left in it.
    wrong prose I am comfortably off.
    wrong prose Gerald said that he would go to the police.
    wrong prose Gerald Voss made his money in frozen food.
    wrong story I argued about the lifeboat fund with Gerald.
- after: ['Is there money missing from the fund?', There is nothing left in it.]
  question: Does anyone besides you ever use your gate fob?
  replies: |
    good stance No, only me, as far as I know.
    wrong prose There is nothing left in it.
    wrong prose I am a retired accountant and the club's treasurer.
    wrong prose Gerald said that he would go to the police.
    wrong prose I am comfortably off.
    wrong prose I could hear the fireworks through the shutters.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong stance I may have, in the ordinary way. I'd have had no reason to make a note of it.
    weak stance I don't stand guard over it day and night. But I can't give you a name.
    wrong stance I use whatever's to hand. I dare say plenty of people have the same.
- after: ['Does anyone besides you ever use your gate fob?', 'No, only me, as far as I know.']
  question: Did you have it on you all Saturday evening?
  replies: |
    good stance So far as I know. I didn't keep patting my pocket to make sure.
    wrong nothing No, I didn't.
    wrong prose I could hear the fireworks through the shutters.
    wrong prose Gerald said that he would go to the police.
    wrong prose There is nothing left in it.
    wrong prose I am comfortably off.
    wrong prose Gerald Voss was my oldest friend.
    wrong story I polished the Saltby Cup.
    wrong story I timed the races.
    weak stance It's generally somewhere about me. I don't pay it much attention.
    wrong stance Well enough, at the time. All this has rather spoiled it.
- after: ['Does anyone besides you ever use your gate fob?', 'No, only me, as far as I know.']
  question: ever lost it?
  replies: |
    good story No.
    good stance Not that I've had cause to report. I'd not always notice straight off, mind.
    good nothing No, not that I recall.
    wrong prose There is nothing left in it.
    wrong prose Gerald said that he would go to the police.
    wrong prose Gerald Voss was my oldest friend.
    wrong prose I am comfortably off.
    wrong prose I am a retired accountant and the club's treasurer.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong stance I may have, in the ordinary way. I'd have had no reason to make a note of it.
    wrong stance The odd niggle, as with anything that's had some use. Nothing that had me worried.
- after: ['Does anyone besides you ever use your gate fob?', 'No, only me, as far as I know.']
  question: So if it opened a gate, you were the one standing there?
  replies: |
    wrong stance I stand by it, as corrected.
    wrong story Yes, I argued about the lifeboat fund with Gerald.
    weak nothing I have nothing to add to that.
    wrong prose Gerald said that he would go to the police.
    wrong prose There is nothing left in it.
    wrong prose I am a retired accountant and the club's treasurer.
    wrong prose I am comfortably off.
    wrong prose Gerald Voss was my oldest friend.
    wrong story I argued about the lifeboat fund with Gerald.
- after: ['Does anyone besides you ever use your gate fob?', 'No, only me, as far as I know.']
  question: Do Tom and Imogen have their own?
  replies: |
    wrong stance I wouldn't say so. We get along, and that's all there is to it.
    wrong nothing That is a question for him.
    wrong prose I have known her since their engagement.
    wrong prose He is a hired hand with a temper.
    wrong prose Gerald Voss was my oldest friend.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong prose I am comfortably off.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
    wrong stance Whatever's in my name will be on the register. I've made no secret of how I get about.
    wrong stance I should hope not. I can't help what goes on in his head.
- after: [The gate log shows your fob opening the pontoon gate at two minutes past ten., 'Your information is accurate. My statement was not. I told you I was at the club bar, and that wasn''t true. I was on the pontoon at 10 pm. But I only checked the mooring ropes. The wind was getting up.']
  question: Whose boat were you worried about?
  replies: |
    wrong nothing Nobody that I noticed.
    wrong prose Gerald Voss was my oldest friend.
    wrong prose Gerald said that he would go to the police.
    wrong prose Gerald Voss was as strong as an ox, and a good swimmer.
    wrong prose There is nothing left in it.
    wrong prose I am comfortably off.
    wrong story I checked the mooring ropes.
    wrong stance If there'd been company worth mentioning, I'd mention it. I've no name to add.
    wrong stance People don't generally do that to your face. You'll have seen the name before I have.
    wrong stance Anyone who knows my habits could make a fair guess. I don't announce my comings and goings.
- after: [The gate log shows your fob opening the pontoon gate at two minutes past ten., 'Your information is accurate. My statement was not. I told you I was at the club bar, and that wasn''t true. I was on the pontoon at 10 pm. But I only checked the mooring ropes. The wind was getting up.']
  question: was gerald down there
  replies: |
    weak nothing I couldn't say for certain.
    wrong prose He was my oldest friend.
    wrong prose He was sixty-six.
    wrong prose Yes, the Kestrel is Gerald's thirty-foot racer.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose Gerald said that he would go to the police.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong stance I didn't follow him with my eyes. I'd only send you the wrong way by guessing.
    wrong stance I wasn't keeping track of where he might be.
    wrong stance I'm no doctor. I took him as I found him, and it didn't cross my mind to test him.
- after: [The gate log shows your fob opening the pontoon gate at two minutes past ten., 'Your information is accurate. My statement was not. I told you I was at the club bar, and that wasn''t true. I was on the pontoon at 10 pm. But I only checked the mooring ropes. The wind was getting up.']
  question: Isn't that the helmsman's job rather than the treasurer's?
  replies: |
    wrong nothing I cannot say for certain.
    wrong prose I am a retired accountant and the club's treasurer.
    wrong prose Gerald Voss made his money in frozen food.
    wrong prose Gerald Voss was as strong as an ox, and a good swimmer.
    wrong prose Gerald said that he would go to the police.
    wrong prose There is nothing left in it.
    wrong story I checked the mooring ropes.
    wrong stance It may look so now. Most things do, once you stare at them.
    wrong stance No. That's not a thing to be glad about.
    wrong stance I'm careful, that's all. Anything I say in here could land on somebody.
- after: [The gate log shows your fob opening the pontoon gate at two minutes past ten., 'Your information is accurate. My statement was not. I told you I was at the club bar, and that wasn''t true. I was on the pontoon at 10 pm. But I only checked the mooring ropes. The wind was getting up.']
  question: You're facing prison, and your first thought is for the ropes?
  replies: |
    wrong nothing No, not particularly.
    wrong prose I am comfortably off.
    wrong prose I am a retired accountant and the club's treasurer.
    wrong prose Gerald said that he would go to the police.
    wrong prose Gerald Voss was my oldest friend.
    wrong prose Tom Arkell is a hired hand with a temper.
    wrong story I checked the mooring ropes.
    wrong stance I know it's serious. That's why I want you to get it right.
    wrong stance I haven't been trying to get away with anything.
    wrong stance As much as I ever am, I'd have said.
- after: [The gate log shows your fob opening the pontoon gate at two minutes past ten., 'Your information is accurate. My statement was not. I told you I was at the club bar, and that wasn''t true. I was on the pontoon at 10 pm. But I only checked the mooring ropes. The wind was getting up.']
  question: Who else was on the pontoon when you got there?
  replies: |
    good nothing Nobody that I noticed.
    good story No one else. I was on my own.
    wrong prose Gerald Voss was my oldest friend.
    wrong prose Gerald Voss was as strong as an ox, and a good swimmer.
    wrong prose I am a retired accountant and the club's treasurer.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong prose Gerald Voss was sixty-six.
    wrong story I checked the mooring ropes.
    wrong stance Helped with what? I've done nothing that needed an accomplice.
    wrong stance I wasn't counting heads. I'd hate to give you a list and have it turn out wrong.
    wrong stance If there'd been company worth mentioning, I'd mention it. I've no name to add.
- after: ['Who else was on the pontoon when you got there?', Nobody that I noticed.]
  question: Did you hear a shout or a splash?
  replies: |
    good stance No, I didn't hear anything like that.
    good nothing No, I do not believe so.
    wrong prose I could hear the fireworks through the shutters.
    wrong prose Gerald Voss was as strong as an ox, and a good swimmer.
    wrong prose I have known her since their engagement.
    wrong prose Gerald Voss was my oldest friend.
    wrong prose I am a retired accountant and the club's treasurer.
    wrong story I checked the mooring ropes.
    wrong stance I hear well enough when I'm listening. It would depend how loud it was.
    wrong stance It's possible, I suppose. You never know how far a sound carries.
    wrong stance Nothing I can add on that. A raised voice isn't a thing I'd keep from you by accident.
- after: ['Who else was on the pontoon when you got there?', Nobody that I noticed.]
  question: how long is this pontoon
  replies: |
    weak nothing I couldn't say exactly how long.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong prose The Kestrel is worth about eighty thousand.
    wrong prose Gerald Voss was sixty-six.
    wrong prose The Saltby Cup dates from 1898.
    wrong prose Gerald Voss was my oldest friend.
    wrong story I checked the mooring ropes.
    wrong stance That depends how you go and how much you hurry. I've never put a watch on it.
    wrong stance No time at all. I haven't been plotting anything.
    wrong stance I wasn't timing anything I did. Things take as long as they take.
- after: ['Who else was on the pontoon when you got there?', Nobody that I noticed., He was killed there in those same twenty minutes.]
  question: How could you miss him?
  replies: |
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose He was my oldest friend.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose He was sixty-six.
    wrong prose Gerald said that he would go to the police.
    wrong prose He made his money in frozen food.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong stance It's the whole look of a person you go by, the way they carry themselves. I don't claim more than that.
    weak stance You've made up your mind about me. I don't accept it.
- after: ['Who else was on the pontoon when you got there?', Nobody that I noticed.]
  question: Did you meet anyone on your way back up?
  replies: |
    weak story No, I was by myself.
    good nothing No, I do not believe so.
    wrong prose Gerald Voss was my oldest friend.
    wrong prose I have known her since their engagement.
    wrong prose I am comfortably off.
    wrong prose I am a retired accountant and the club's treasurer.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong story I checked the mooring ropes.
    weak stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance Nobody's put me up to anything.
    wrong stance I dare say I've put a few backs up. I'd hate to think anyone wished me real harm.
- after: ['Who else was on the pontoon when you got there?', Nobody that I noticed.]
  question: Describe what you did with the ropes.
  replies: |
    weak story I checked them.
    wrong nothing Nothing of any consequence.
    wrong prose I am comfortably off.
    wrong prose Gerald Voss was my oldest friend.
    wrong prose Gerald Voss was as strong as an ox, and a good swimmer.
    wrong prose I am a retired accountant and the club's treasurer.
    wrong prose Gerald Voss made his money in frozen food.
    weak story I checked the mooring ropes.
    wrong stance Anything I use, I put back when I've finished with it.
    wrong stance The usual odds and ends I always have about me. Nothing I'd mind you seeing.
    wrong stance I've had no money that wasn't mine, and what's mine goes on living.
- after: [Describe what you did with the ropes., I checked them.]
  question: And were any of them loose?
  replies: |
    weak nothing I couldn't say for certain.
    wrong prose Gerald Voss was as strong as an ox, and a good swimmer.
    wrong prose Gerald Voss was sixty-six.
    wrong prose Gerald Voss was my oldest friend.
    wrong prose I have known her since their engagement.
    wrong prose Gerald Voss made his money in frozen food.
    wrong story I checked the mooring ropes.
    wrong stance I dare say they had their differences. I didn't keep the score.
    wrong stance I've given you my account. Tell me which part you doubt.
    weak stance The odd niggle, as with anything that's had some use. Nothing that had me worried.
- after: [Describe what you did with the ropes., I checked them.]
  question: for twenty minutes?
  replies: |
    good story Yes, twenty minutes.
    wrong nothing No, not particularly.
    wrong prose I could hear the fireworks through the shutters.
    wrong prose I am comfortably off.
    wrong prose Gerald Voss was sixty-six.
    wrong prose Gerald Voss made his money in frozen food.
    wrong prose The Saltby Cup dates from 1898.
    wrong story I checked the mooring ropes.
    wrong stance No more than usual. I don't dawdle.
    good stance As near as I can make it. I wouldn't quarrel over a few minutes.
    wrong stance If I did, it wasn't by design. I don't drop off as easily as all that.
- after: [Describe what you did with the ropes., I checked them.]
  question: Did you use any tools?
  replies: |
    good nothing No, I do not believe so.
    wrong prose I could hear the fireworks through the shutters.
    wrong prose Gerald Voss made his money in frozen food.
    wrong prose Gerald Voss was sixty-six.
    wrong prose Gerald Voss was my oldest friend.
    wrong prose The Saltby Cup dates from 1898.
    wrong story I checked the mooring ropes.
    wrong stance I've turned my hand to this and that, as most people have. None of it would make a book.
    wrong stance Nothing I'd call a conversation worth your time. You're free to check, if it's on record.
    wrong stance I know what anybody might pick up. Knowing isn't doing.
- after: [Describe what you did with the ropes., I checked them.]
  question: How could you see what you were doing in the dark?
  replies: |
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose I could hear the fireworks through the shutters.
    wrong prose I am comfortably off.
    wrong prose I am a retired accountant and the club's treasurer.
    wrong prose Gerald Voss made his money in frozen food.
    wrong prose Gerald Voss was my oldest friend.
    wrong story I checked the mooring ropes.
    weak stance Well enough for what I've told you. I don't claim every detail.
    wrong stance You've made up your mind about me. I don't accept it.
    wrong stance The way I get anywhere, with as little fuss as I can. It wasn't much of an expedition.
- after: [Have the story about the mooring ropes checked., 'Your officers check claim 19, "I checked the mooring ropes on the pontoon on August 13th from 10 pm to 10:20 pm because the wind was getting up", and find nothing new against it. You have 2 checks left.']
  question: Did anyone ask you to see to them?
  replies: |
    wrong nothing I cannot say for certain.
    wrong prose Gerald Voss was my oldest friend.
    wrong prose I could hear the fireworks through the shutters.
    wrong prose Gerald said that he would go to the police.
    wrong prose I am a retired accountant and the club's treasurer.
    wrong prose I have known her since their engagement.
    wrong story I checked the mooring ropes.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance Somebody may have. I wasn't looking out for witnesses.
    wrong stance I've always preferred to manage by myself.
- after: [Have the story about the mooring ropes checked., 'Your officers check claim 19, "I checked the mooring ropes on the pontoon on August 13th from 10 pm to 10:20 pm because the wind was getting up", and find nothing new against it. You have 2 checks left.']
  question: why hide it if it was only ropes
  replies: |
    good stance I knew how it would appear. It was an error of judgement.
    wrong story Yes, I checked the mooring ropes.
    wrong nothing I have nothing to add to that.
    wrong prose There is nothing left in it.
    wrong prose I am comfortably off.
    wrong prose I could hear the fireworks through the shutters.
    wrong prose The Kestrel is worth about eighty thousand.
    wrong prose The Saltby Cup dates from 1898.
    wrong story I checked the mooring ropes.
- after: [Have the story about the mooring ropes checked., 'Your officers check claim 19, "I checked the mooring ropes on the pontoon on August 13th from 10 pm to 10:20 pm because the wind was getting up", and find nothing new against it. You have 2 checks left.']
  question: Was there a light on in the boatyard?
  replies: |
    weak stance No, I did not see that.
    wrong nothing No, not particularly.
    weak story No.
    wrong prose There is nothing left in it.
    wrong prose Gerald said that he would go to the police.
    wrong prose I could hear the fireworks through the shutters.
    wrong prose The Saltby Cup dates from 1898.
    wrong prose The Kestrel is worth about eighty thousand.
    wrong story I checked the mooring ropes.
    good stance I couldn't swear to which lights were on. One doesn't notice unless they change.
    wrong stance Nothing I had to crane round. It's more a matter of where I happened to be looking.
    wrong stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
- after: [Have the story about the mooring ropes checked., 'Your officers check claim 19, "I checked the mooring ropes on the pontoon on August 13th from 10 pm to 10:20 pm because the wind was getting up", and find nothing new against it. You have 2 checks left.', 'If it wasn''t you, someone else came through that gate.']
  question: Who?
  replies: |
    wrong story No one. I was on my own.
    wrong nothing Nobody in particular.
    wrong prose I have known her since their engagement.
    wrong prose Gerald Voss was as strong as an ox, and a good swimmer.
    wrong prose Gerald Voss was my oldest friend.
    wrong prose I am a retired accountant and the club's treasurer.
    weak prose Tom Arkell is a hired hand with a temper.
    wrong story I checked the mooring ropes.
    wrong stance I'm hopeless with names. I let that sort of thing wash over me.
    wrong stance I wasn't keeping track of their company. I'd only be guessing, and about somebody's good name.
    wrong stance Do you know, the result's gone clean out of my head. This business has pushed everything else out.
- after: [Have the story about the mooring ropes checked., 'Your officers check claim 19, "I checked the mooring ropes on the pontoon on August 13th from 10 pm to 10:20 pm because the wind was getting up", and find nothing new against it. You have 2 checks left.', You said the fund is empty.]
  question: Where did the forty thousand go?
  replies: |
    good stance I've no idea.
    good nothing I do not know.
    wrong prose There is nothing left in it.
    wrong prose Gerald said that he would go to the police.
    wrong prose The Kestrel is worth about eighty thousand.
    wrong prose Gerald Voss was sixty-six.
    wrong prose The Saltby Cup dates from 1898.
    wrong story I argued about the lifeboat fund with Gerald at the club bar.
    wrong stance Money goes in dribs and drabs, with me. There's never much to show for it.
    wrong stance I didn't follow them, so I couldn't say where they ended up.
    wrong stance If I knew that, it wouldn't be lost. You never feel a thing go.
- after: ['Where did the forty thousand go?', I've no idea.]
  question: When did you first notice it had gone?
  replies: |
    good stance Not so long ago. It came by degrees, and then one day I was sure.
    weak nothing I cannot give you an exact time.
    wrong prose There is nothing left in it.
    wrong prose Gerald said that he would go to the police.
    wrong prose The Saltby Cup dates from 1898.
    wrong prose I could hear the fireworks through the shutters.
    wrong prose Gerald Voss was my oldest friend.
    wrong story I argued about the lifeboat fund with Gerald on Saturday, at 9:45 pm.
    wrong stance I couldn't give you the moment. You don't miss a thing until there's some reason to look for it.
    wrong stance That's hard to pin down. You stop seeing a thing when you've no reason to look for it.
- after: ['Where did the forty thousand go?', I've no idea.]
  question: who else had access to the account
  replies: |
    wrong stance Anyone with proper business there, I'd have said. Who might manage it without is another matter.
    wrong stance I couldn't tell you who does. You'd have to ask them.
    weak nothing I do not know.
    wrong prose Gerald said that he would go to the police.
    wrong prose There is nothing left in it.
    wrong prose Gerald Voss was my oldest friend.
    wrong prose Gerald Voss made his money in frozen food.
    wrong prose I am a retired accountant and the club's treasurer.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong stance I wasn't counting heads. I'd hate to give you a list and have it turn out wrong.
    wrong stance Helped with what? I've done nothing that needed an accomplice.
- after: ['Where did the forty thousand go?', I've no idea.]
  question: Have you had money troubles of your own?
  replies: |
    good prose I am comfortably off.
    weak nothing No, I haven't.
    good story No, I have not.
    wrong prose There is nothing left in it.
    wrong prose Gerald said that he would go to the police.
    wrong prose Gerald Voss made his money in frozen food.
    wrong prose I am a retired accountant and the club's treasurer.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong stance I can't spend what I haven't had.
    wrong stance Nobody goes through life without a grumble or two against them. I wouldn't put it higher.
    wrong stance That's putting it strongly. People get under your skin at times, that's all.
- after: ['Where did the forty thousand go?', I've no idea., 'Gerald evidently had an idea, or he wouldn''t have threatened you.']
  question: What did he think?
  replies: |
    weak prose Gerald said that he would go to the police.
    wrong stance I have no complaint against him.
    weak nothing I couldn't say for certain.
    wrong prose He made his money in frozen food.
    wrong prose He was my oldest friend.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose He is a hired hand with a temper.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong stance Well, he never spelt it out. Some good and some bad, I should imagine.
    weak stance Whatever he knew, he didn't lay it all out for me. People keep more to themselves than you'd think.
    wrong stance A bit of my time, mainly. There was no more to it than I've said.
- after: [Check his claim that he has no idea where the money went., 'Which claim? Say "check" and its number: 11. Rupert Shaw: Imogen Voss dined with Gerald Voss, Tom Arkell and me at the clubhouse on August 13th from 7 pm to 9:45 pm. 13. Rupert Shaw: I slept at home from 10:30 pm on August 13th to 8 am on August 14th. 14. Rupert Shaw: About Gerald Voss: He was my oldest friend. 16. Rupert Shaw: I
      argued about the lifeboat fund with Gerald Voss at the club bar on August 13th from 9:45 pm to 10 pm. 18. Rupert Shaw: About the lifeboat fund: There is nothing left in it. 19. Rupert Shaw: I checked the mooring ropes on the pontoon on August 13th from 10 pm to 10:20 pm because the wind was getting up. (checked)']
  question: Did you ever borrow from that fund, meaning to put it back?
  replies: |
    good story No.
    weak nothing No, not that I recall.
    wrong prose There is nothing left in it.
    wrong prose Gerald said that he would go to the police.
    wrong prose I am a retired accountant and the club's treasurer.
    wrong prose I am comfortably off.
    wrong prose Gerald Voss made his money in frozen food.
    wrong story I argued about the lifeboat fund with Gerald.
    weak stance I'd have had to take it first, and I didn't.
    wrong stance Neither. You've skipped the part where I did it.
    wrong stance I'd hate to think so, but I can't rule it out.
- after: [Check his claim that he has no idea where the money went., 'Which claim? Say "check" and its number: 11. Rupert Shaw: Imogen Voss dined with Gerald Voss, Tom Arkell and me at the clubhouse on August 13th from 7 pm to 9:45 pm. 13. Rupert Shaw: I slept at home from 10:30 pm on August 13th to 8 am on August 14th. 14. Rupert Shaw: About Gerald Voss: He was my oldest friend. 16. Rupert Shaw: I
      argued about the lifeboat fund with Gerald Voss at the club bar on August 13th from 9:45 pm to 10 pm. 18. Rupert Shaw: About the lifeboat fund: There is nothing left in it. 19. Rupert Shaw: I checked the mooring ropes on the pontoon on August 13th from 10 pm to 10:20 pm because the wind was getting up. (checked)']
  question: why didnt you report it missing
  replies: |
    wrong stance It did not occur to me.
    wrong story I did not.
    wrong nothing There is nothing more to it.
    wrong prose Gerald said that he would go to the police.
    wrong prose There is nothing left in it.
    wrong prose I have known her since their engagement.
    wrong prose Gerald Voss was my oldest friend.
    wrong prose The Saltby Cup dates from 1898.
    wrong story I argued about the lifeboat fund with Gerald.
    weak stance I didn't want to be mixed up in anything. It's not noble, but there it is.
    weak stance I wasn't sure what I'd seen, and I didn't want trouble for anyone, myself included.
    wrong stance Perhaps they hoped it would blow over. People do.
- after: [Check his claim that he has no idea where the money went., 'Which claim? Say "check" and its number: 11. Rupert Shaw: Imogen Voss dined with Gerald Voss, Tom Arkell and me at the clubhouse on August 13th from 7 pm to 9:45 pm. 13. Rupert Shaw: I slept at home from 10:30 pm on August 13th to 8 am on August 14th. 14. Rupert Shaw: About Gerald Voss: He was my oldest friend. 16. Rupert Shaw: I
      argued about the lifeboat fund with Gerald Voss at the club bar on August 13th from 9:45 pm to 10 pm. 18. Rupert Shaw: About the lifeboat fund: There is nothing left in it. 19. Rupert Shaw: I checked the mooring ropes on the pontoon on August 13th from 10 pm to 10:20 pm because the wind was getting up. (checked)']
  question: What were you going to tell the auditor?
  replies: |
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
    wrong nothing Nothing of any consequence.
    wrong prose Gerald said that he would go to the police.
    wrong prose I am a retired accountant and the club's treasurer.
    wrong prose I have known her since their engagement.
    wrong prose There is nothing left in it.
    wrong prose Gerald Voss was my oldest friend.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong stance That I was asked some questions and I answered them. They can make of that what they like.
    wrong stance That I wish none of this had happened. What else is there to say?
- after: [Check his claim that he has no idea where the money went., 'Which claim? Say "check" and its number: 11. Rupert Shaw: Imogen Voss dined with Gerald Voss, Tom Arkell and me at the clubhouse on August 13th from 7 pm to 9:45 pm. 13. Rupert Shaw: I slept at home from 10:30 pm on August 13th to 8 am on August 14th. 14. Rupert Shaw: About Gerald Voss: He was my oldest friend. 16. Rupert Shaw: I
      argued about the lifeboat fund with Gerald Voss at the club bar on August 13th from 9:45 pm to 10 pm. 18. Rupert Shaw: About the lifeboat fund: There is nothing left in it. 19. Rupert Shaw: I checked the mooring ropes on the pontoon on August 13th from 10 pm to 10:20 pm because the wind was getting up. (checked)']
  question: Would your own bank statements bear looking at?
  replies: |
    wrong stance I should be very surprised. You are welcome to check.
    wrong nothing There is nothing more to it.
    wrong prose Gerald said that he would go to the police.
    wrong prose I am a retired accountant and the club's treasurer.
    wrong prose There is nothing left in it.
    wrong prose I am comfortably off.
    wrong prose I have known her since their engagement.
    wrong story I argued about the lifeboat fund with Gerald.
- after: ['Did you kill him?', No. He didn't.]
  question: He did not what?
  replies: |
    wrong nothing I couldn't say for certain.
    wrong prose Gerald said that he would go to the police.
    wrong prose He made his money in frozen food.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose He was my oldest friend.
    wrong prose He was sixty-six.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong stance Everyday things, as far as I ever noticed. Nothing that caught the eye.
    wrong stance A bit of my time, mainly. There was no more to it than I've said.
    wrong stance Whatever he knew, he didn't lay it all out for me. People keep more to themselves than you'd think.
- after: ['Did you kill him?', No. He didn't.]
  question: im asking about you, not him
  replies: |
    wrong nothing That is all that I can tell you.
    wrong prose Gerald Voss was my oldest friend.
    wrong prose Gerald Voss made his money in frozen food.
    wrong prose Gerald Voss was as strong as an ox, and a good swimmer.
    wrong prose Gerald Voss was sixty-six.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong story I checked the mooring ropes.
    wrong story I dined with Imogen, Gerald and Tom.
- after: ['Did you kill him?', No. He didn't.]
  question: Are you now saying he never threatened you?
  replies: |
    wrong story No, he aren't.
    wrong stance Not in so many words. But you can be made to feel a thing without its being said.
    wrong nothing Not to my knowledge.
    wrong prose He was my oldest friend.
    wrong prose He is a hired hand with a temper.
    wrong prose He made his money in frozen food.
    weak prose Gerald said that he would go to the police.
    wrong prose He was sixty-six.
    wrong story I checked the mooring ropes.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong stance I've said nothing to him that I'd call a threat.
    wrong stance I'm answering questions, not making charges. What it adds up to is your job.
- after: ['Did you kill him?', No. He didn't.]
  question: Who else had a reason to want him dead?
  replies: |
    good stance I do not know, and it would be wrong to guess.
    weak nothing I cannot tell you.
    wrong prose He was my oldest friend.
    wrong prose He was sixty-six.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose He made his money in frozen food.
    wrong prose Gerald said that he would go to the police.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong story I checked the mooring ropes.
    good stance Everybody rubs someone up the wrong way. But badly enough for this? I wouldn't like to say it of anyone.
    wrong stance I wasn't counting heads. I'd hate to give you a list and have it turn out wrong.
    weak stance That's for you to find out. All I can tell you is that it wasn't me.
- after: [Bring in Tom Arkell., Tom Arkell sits down. "Took your time. Get on with it."]
  question: How long did you sail for Gerald Voss?
  replies: |
    wrong story Five hours, from 2 pm until 7 pm.
    wrong prose We came second by eleven seconds.
    good nothing A fair while. I couldn't tell you exactly.
    wrong prose He was sixty-six.
    wrong prose He paid me late and shouted a lot.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose He made his money in frozen food.
    wrong story I sailed the Kestrel with Gerald.
    wrong story I dined with Imogen, Gerald and Rupert.
    wrong stance Cross words never take long to say. It's the going over them afterwards that lasts.
    wrong stance I wasn't timing anything I did. Things take as long as they take.
    wrong stance I wasn't timing myself. No longer than I'd reason to be, wherever I was.
- after: [Bring in Tom Arkell., Tom Arkell sits down. "Took your time. Get on with it."]
  question: what was he like to work for
  replies: |
    wrong stance Who?
    wrong nothing How should I know?
    wrong prose Gerald Voss made his money in frozen food.
    good prose Gerald Voss paid me late and shouted a lot.
    wrong prose Gerald Voss was as strong as an ox, and a good swimmer.
    wrong prose I sail rich men's boats in summer and scrape them in winter.
    wrong prose Gerald Voss was sixty-six.
    wrong stance Things weren't going as he wanted, I suppose. I'd not like to speak for his feelings.
    wrong stance I suppose he had his own reasons. I'd only be guessing at them.
    wrong stance What anybody would want it for. There's nothing sinister in having a use for a thing.
- after: [Bring in Tom Arkell., Tom Arkell sits down. "Took your time. Get on with it.", You were at that dinner.]
  question: How did Rupert look when the audit came up?
  replies: |
    good stance Nothing struck me as different, but I wasn't looking for it.
    wrong nothing Ask him, not me.
    wrong prose He signs the prize cheques. Ours bounced in June.
    wrong prose It tore on the last leg.
    wrong prose Gerald Voss paid me late and shouted a lot.
    wrong prose We came second by eleven seconds.
    wrong prose Gerald Voss was as strong as an ox, and a good swimmer.
    wrong story I mended a torn sail.
    wrong story I dined with Imogen, Gerald and Rupert.
    good stance Much as I'd have expected. But I wasn't studying him.
    wrong stance I'd only be guessing. Few places are as hard to get into as people think.
    wrong stance I haven't gone hunting for anything I shouldn't.
- after: [Bring in Tom Arkell., Tom Arkell sits down. "Took your time. Get on with it."]
  question: Why weren't you watching the fireworks with everyone else?
  replies: |
    wrong stance Didn't think of it.
    wrong story Who says I did? I didn't.
    wrong nothing I've told you what there is.
    wrong prose Gerald Voss paid me late and shouted a lot.
    wrong prose Rupert Shaw signs the prize cheques. Ours bounced in June.
    wrong prose We came second by eleven seconds.
    wrong prose I'm twenty-nine.
    wrong prose It tore on the last leg.
    good stance I can't be everywhere. I didn't suppose I'd be so badly missed.
    wrong stance I wasn't on the lookout. You miss a lot when your mind's on your own affairs.
    wrong stance I'd lost the taste for it. Most things wear thin in the end.
- after: [Bring in Tom Arkell., Tom Arkell sits down. "Took your time. Get on with it."]
  question: Mr Arkell, tell me in your own words what you did after dinner on Saturday.
  replies: |
    good story At about 9:45 pm I mended a torn sail in the sail loft. It tore on the last leg. Then I went to bed.
    wrong prose It tore on the last leg.
    wrong nothing I've told you what there is.
    wrong prose Gerald Voss paid me late and shouted a lot.
    wrong prose I sail rich men's boats in summer and scrape them in winter.
    wrong prose Rupert Shaw signs the prize cheques. Ours bounced in June.
    wrong prose Gerald Voss made his money in frozen food.
    weak story I mended a torn sail.
    wrong stance As little as I could. It isn't an easy thing to bring up.
    wrong stance The usual odds and ends I always have about me. Nothing I'd mind you seeing.
    wrong stance Anything I send is short and to the point. I've never been one for pouring my heart out in writing.
- after: ['Mr Arkell, tell me in your own words what you did after dinner on Saturday.', 'At about 9:45 pm I mended a torn sail in the sail loft. It tore on the last leg. Then I went to bed.']
  question: How did it tear?
  replies: |
    wrong nothing There's nothing special to tell. It just worked out that way.
    good prose It tore on the last leg.
    wrong prose I sail rich men's boats in summer and scrape them in winter.
    wrong prose Gerald Voss was as strong as an ox, and a good swimmer.
    wrong prose We came second by eleven seconds.
    wrong prose The Saltby Cup dates from 1898.
    wrong story I mended a torn sail.
    weak stance Things take knocks. I can't give you the history of every one.
    wrong stance Not quite as I'd pictured it. These things seldom do.
    wrong stance Unsettled, I suppose. It takes me a while to know what I feel.
- after: ['Mr Arkell, tell me in your own words what you did after dinner on Saturday.', 'At about 9:45 pm I mended a torn sail in the sail loft. It tore on the last leg. Then I went to bed.']
  question: which sail
  replies: |
    wrong prose We came second by eleven seconds.
    wrong nothing Nothing much.
    wrong prose It tore on the last leg.
    wrong prose I sail rich men's boats in summer and scrape them in winter.
    wrong prose The lifeboat fund stands at forty thousand pounds.
    wrong prose Gerald Voss was as strong as an ox, and a good swimmer.
    wrong story I mended a torn sail.
    wrong stance Go by what I told you last. If I put it badly before, I'm sorry for the muddle.
    wrong stance An ordinary sort of place, like a dozen others. I know it by the door more than the name over it.
    wrong stance If I need one, I use whichever's nearest and free. I don't have a favourite.
- after: ['Mr Arkell, tell me in your own words what you did after dinner on Saturday.', 'At about 9:45 pm I mended a torn sail in the sail loft. It tore on the last leg. Then I went to bed.']
  question: Does the loft look out over the pontoon?
  replies: |
    weak nothing Couldn't say.
    wrong prose It tore on the last leg.
    wrong prose I sail rich men's boats in summer and scrape them in winter.
    wrong prose We came second by eleven seconds.
    wrong prose The lifeboat fund stands at forty thousand pounds.
    wrong prose The Kestrel is worth about eighty thousand.
    wrong story I mended a torn sail.
    wrong stance I didn't go over it inch by inch. At a glance, one thing looks much as it should.
    wrong stance I'm slow at putting things behind me. I'm working at it.
    wrong stance I don't go poking into things for the sake of it.
- after: ['Mr Arkell, tell me in your own words what you did after dinner on Saturday.', 'At about 9:45 pm I mended a torn sail in the sail loft. It tore on the last leg. Then I went to bed.']
  question: Did Gerald blame you for it?
  replies: |
    wrong stance He may have felt that way. I wouldn't like to put words in his mouth.
    weak nothing Couldn't say.
    weak prose He paid me late and shouted a lot.
    wrong prose He was sixty-six.
    wrong prose We came second by eleven seconds.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong prose He made his money in frozen food.
    wrong story I mended a torn sail.
    wrong story I sailed the Kestrel with Gerald.
    wrong stance I'm not handing out blame. That's your job.
    wrong stance No. I won't answer for something I didn't do.
- after: ['Mr Arkell, tell me in your own words what you did after dinner on Saturday.', 'At about 9:45 pm I mended a torn sail in the sail loft. It tore on the last leg. Then I went to bed.', 'Saturday night, not today.']
  question: Where were you during the fireworks?
  replies: |
    good story I was in the sail loft.
    wrong nothing I couldn't tell you exactly where.
    wrong prose It tore on the last leg.
    wrong prose I sail rich men's boats in summer and scrape them in winter.
    wrong prose We came second by eleven seconds.
    wrong prose I'm twenty-nine.
    wrong prose Gerald Voss paid me late and shouted a lot.
    good story I mended a torn sail in the sail loft.
    wrong stance In the middle of something perfectly ordinary. News like that blots out everything round it.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance I'll answer for my own movements. I won't swear to anyone else's, family or not.
- after: ['Where were you during the fireworks?', I was in the sail loft.]
  question: Did anybody come up while you were there?
  replies: |
    wrong story No, not then. That was from 2 pm until 9:45 pm.
    good nothing Not that I know of.
    wrong prose We came second by eleven seconds.
    wrong prose It tore on the last leg.
    wrong prose I sail rich men's boats in summer and scrape them in winter.
    wrong prose Gerald Voss paid me late and shouted a lot.
    wrong prose I'm twenty-nine.
    wrong story I mended a torn sail.
    wrong stance I haven't gone into it with anyone the way I am with you.
    weak stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance No, not unless I've said so. I don't need an escort, as a rule.
- after: ['Where were you during the fireworks?', I was in the sail loft.]
  question: hear anything apart from the bangs?
  replies: |
    good stance No, nothing that I noticed.
    good nothing No. Don't think so.
    wrong prose It tore on the last leg.
    wrong prose Gerald Voss paid me late and shouted a lot.
    wrong prose Rupert Shaw signs the prize cheques. Ours bounced in June.
    wrong prose I sail rich men's boats in summer and scrape them in winter.
    wrong prose Imogen Voss is the owner's wife. She's always been decent to me.
    wrong story I mended a torn sail.
    wrong stance Nothing more that made me prick up my ears. Small noises go straight past me.
    wrong stance I wasn't out on a grand tour. Name a place, and I'll tell you if I was there.
- after: ['Where were you during the fireworks?', I was in the sail loft.]
  question: Is the sail there now for me to look at?
  replies: |
    wrong nothing Not that I know of.
    wrong prose It tore on the last leg.
    wrong prose I sail rich men's boats in summer and scrape them in winter.
    wrong prose We came second by eleven seconds.
    wrong prose The lifeboat fund stands at forty thousand pounds.
    wrong prose I'm twenty-nine.
    wrong story I mended a torn sail.
    wrong stance You'll find what you find. I'd only ask you not to jump to conclusions.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
    wrong stance No. I don't let it distract me when I've something else to attend to.
- after: ['Where were you during the fireworks?', I was in the sail loft.]
  question: Couldn't the mending have waited until morning?
  replies: |
    wrong nothing Not that I know of.
    wrong prose It tore on the last leg.
    wrong prose We came second by eleven seconds.
    wrong prose I sail rich men's boats in summer and scrape them in winter.
    wrong prose The Saltby Cup dates from 1898.
    wrong prose Gerald Voss paid me late and shouted a lot.
    wrong story I mended a torn sail.
    wrong stance You're talking as if I'd run into somebody. I didn't.
    wrong stance You make it sound as though I did something worse instead. I didn't.
    wrong stance One doesn't rush to get mixed up with the police. I'm talking to you now.
- after: ['Where were you during the fireworks?', I was in the sail loft.]
  question: Did you see Rupert Shaw at any point after dinner?
  replies: |
    good story No, I was on my own.
    weak stance No. I mind my own business.
    good nothing No. Don't think so.
    wrong prose He signs the prize cheques. Ours bounced in June.
    wrong prose Gerald Voss paid me late and shouted a lot.
    wrong prose It tore on the last leg.
    wrong prose Gerald Voss made his money in frozen food.
    wrong prose We came second by eleven seconds.
    wrong story I dined with Imogen, Gerald and Rupert.
    wrong story I mended a torn sail.
    wrong stance I wasn't nailed to the spot, but I didn't go creeping off, if that's the idea.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
    wrong stance I couldn't account for his every minute. I wasn't keeping watch on him.
- after: ['Did you see Rupert Shaw at any point after dinner?', 'No, I was on my own.', You can be on your own and still see someone.]
  question: Did you?
  replies: |
    good nothing No.
    wrong prose It tore on the last leg.
    wrong prose Rupert Shaw signs the prize cheques. Ours bounced in June.
    wrong prose Gerald Voss paid me late and shouted a lot.
    wrong prose I'm twenty-nine.
    wrong prose Gerald Voss made his money in frozen food.
    wrong story I mended a torn sail.
    wrong story I dined with Imogen, Gerald and Rupert.
- after: ['Did you see Rupert Shaw at any point after dinner?', 'No, I was on my own.']
  question: Did you see imogen at any point after dinner?
  replies: |
    good story No, I was by myself.
    weak stance No. I mind my own business.
    good nothing No. Don't think so.
    wrong prose She's the owner's wife. She's always been decent to me.
    wrong prose Gerald Voss paid me late and shouted a lot.
    wrong prose Rupert Shaw signs the prize cheques. Ours bounced in June.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong prose I'm twenty-nine.
    wrong story I dined with Imogen, Gerald and Rupert.
    wrong story I mended a torn sail.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
    wrong stance I wasn't nailed to the spot, but I didn't go creeping off, if that's the idea.
    wrong stance I couldn't account for her every minute. I wasn't keeping watch on her.
- after: ['Did you see Rupert Shaw at any point after dinner?', 'No, I was on my own.']
  question: What do you make of Rupert?
  replies: |
    good stance I've no quarrel with him.
    wrong nothing Nothing worth telling.
    good prose He signs the prize cheques. Ours bounced in June.
    wrong prose Gerald Voss paid me late and shouted a lot.
    wrong prose Imogen Voss is the owner's wife. She's always been decent to me.
    wrong prose I'm twenty-nine.
    wrong prose Gerald Voss made his money in frozen food.
    wrong story I dined with Imogen, Gerald and Rupert.
    weak stance Honestly? Good points and trying ones, and which you got from him depended on the day.
    weak stance I always took him as I found him. There was good and bad there, as with most of us.
    wrong stance I'd say he knew his business well enough. We might not have gone about things the same way.
- after: ['Did you see Rupert Shaw at any point after dinner?', 'No, I was on my own.']
  question: Have you heard any talk about the lifeboat money?
  replies: |
    good stance I keep out of gossip. Nothing has come my way.
    good nothing No. Don't think so.
    good story No.
    wrong prose It stands at forty thousand pounds.
    wrong prose Gerald Voss made his money in frozen food.
    wrong prose I sail rich men's boats in summer and scrape them in winter.
    wrong prose It tore on the last leg.
    wrong prose Gerald Voss paid me late and shouted a lot.
    wrong story I mended a torn sail.
    wrong stance Not the whole of it, no. I'd only had bits and pieces.
    wrong stance I can imagine. They're never so keen to say it to my face.
    wrong stance I hear well enough when I'm listening. It would depend how loud it was.
- after: ['Did you see Rupert Shaw at any point after dinner?', 'No, I was on my own.']
  question: Where were you at ten past ten on Saturday?
  replies: |
    good story At 10:10 pm I was in the sail loft.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I'm twenty-nine.
    wrong prose It tore on the last leg.
    wrong prose We came second by eleven seconds.
    wrong prose Rupert Shaw signs the prize cheques. Ours bounced in June.
    wrong prose Gerald Voss paid me late and shouted a lot.
    good story I mended a torn sail in the sail loft.
    wrong story I dined with Imogen, Gerald and Rupert at the clubhouse.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
    wrong stance In the middle of something perfectly ordinary. News like that blots out everything round it.
- after: ['Where were you at ten past ten on Saturday?', 'At 10:10 pm I was in the sail loft.']
  question: How can you be sure of the time?
  replies: |
    good stance I keep a fair track of the time, out of habit. Allow me a few minutes either way.
    weak stance I just remember it. It wasn't long ago.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose I'm twenty-nine.
    wrong prose We came second by eleven seconds.
    wrong prose It tore on the last leg.
    wrong prose Gerald Voss paid me late and shouted a lot.
    wrong prose Rupert Shaw signs the prize cheques. Ours bounced in June.
    wrong story I mended a torn sail.
    wrong stance It's the whole look of a person you go by, the way they carry themselves. I don't claim more than that.
    wrong stance Sure enough to say it to you, and I don't say things lightly in here.
- after: ['Where were you at ten past ten on Saturday?', 'At 10:10 pm I was in the sail loft.']
  question: how far is that from where he died
  replies: |
    wrong nothing Ask him, not me.
    wrong nothing No idea.
    wrong prose It tore on the last leg.
    wrong prose We came second by eleven seconds.
    wrong prose He signs the prize cheques. Ours bounced in June.
    wrong prose Gerald Voss was sixty-six.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong story I mended a torn sail.
    wrong story I dined with Imogen, Gerald and Rupert.
    good stance No great distance, to my mind. I've never measured it.
    wrong stance I've never been sure how much he knew. It's not a thing you can ask without telling.
    wrong stance Near enough that I don't think of it as a journey.
- after: ['Where were you at ten past ten on Saturday?', 'At 10:10 pm I was in the sail loft.']
  question: Did you look out of the window at all?
  replies: |
    good stance No. I mind my own business.
    good nothing No, not that I remember.
    wrong prose It tore on the last leg.
    wrong prose I'm twenty-nine.
    wrong prose Gerald Voss paid me late and shouted a lot.
    wrong prose I sail rich men's boats in summer and scrape them in winter.
    wrong prose Rupert Shaw signs the prize cheques. Ours bounced in June.
    wrong story I mended a torn sail.
    wrong stance Not the way you would. I tend to take things as I find them.
    wrong stance Not to the minute. I'd no idea it was going to be gone over like this.
    wrong stance Not line by line. I'm a skimmer, I'm afraid.
- after: ['Where were you at ten past ten on Saturday?', 'At 10:10 pm I was in the sail loft.']
  question: So nobody will tell me they saw you near the boats?
  replies: |
    wrong stance I've told you I was there, so it's possible. It wouldn't prove anything.
    weak nothing I've told you what there is.
    wrong prose We came second by eleven seconds.
    wrong prose I sail rich men's boats in summer and scrape them in winter.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong prose I'm twenty-nine.
    wrong prose Gerald Voss paid me late and shouted a lot.
    wrong story I sailed the Kestrel with Gerald.
- after: [Check that., 'Your officers check claim 21, "I mended a torn sail in the sail loft on my own on August 13th from 9:45 pm to 10:30 pm", and something turns up. The boatyard camera: The boatyard camera shows Tom removing lead ballast from 9:45 to 10:30 pm. You have 1 check left.']
  question: What does taking out ballast do for a boat?
  replies: |
    wrong prose I sail rich men's boats in summer and scrape them in winter.
    wrong stance Whatever needs doing, day to day. It's mostly routine.
    wrong nothing No idea.
    wrong prose It tore on the last leg.
    wrong prose We came second by eleven seconds.
    wrong prose The lifeboat fund stands at forty thousand pounds.
    wrong prose Gerald Voss paid me late and shouted a lot.
    wrong story I mended a torn sail.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
    wrong stance Well, they never sat me down and went through the figures. You can't always tell from the outside.
    wrong stance Oh, they had their own line of things to see to. I could tell you more about the person than the work.
- after: [Check that., 'Your officers check claim 21, "I mended a torn sail in the sail loft on my own on August 13th from 9:45 pm to 10:30 pm", and something turns up. The boatyard camera: The boatyard camera shows Tom removing lead ballast from 9:45 to 10:30 pm. You have 1 check left.']
  question: was there ever a torn sail
  replies: |
    good story Yes, I mended a torn sail.
    good prose It tore on the last leg.
    wrong nothing No, not really.
    wrong prose Yes, I sail rich men's boats in summer and scrape them in winter.
    wrong prose We came second by eleven seconds.
    wrong prose The lifeboat fund stands at forty thousand pounds.
    wrong prose Gerald Voss was as strong as an ox, and a good swimmer.
    weak story I mended a torn sail.
    wrong stance I wasn't taking stock, so I wouldn't swear to it.
    wrong stance Not in any depth. I only ever got what they chose to tell.
    wrong stance However it was left, it'll be on somebody's file. I've no wish to rake it over.
- after: [Check that., 'Your officers check claim 21, "I mended a torn sail in the sail loft on my own on August 13th from 9:45 pm to 10:30 pm", and something turns up. The boatyard camera: The boatyard camera shows Tom removing lead ballast from 9:45 to 10:30 pm. You have 1 check left.']
  question: Did you know the boatyard has a camera?
  replies: |
    good stance No, that's news to me.
    wrong nothing Couldn't say.
    wrong prose It tore on the last leg.
    wrong prose I sail rich men's boats in summer and scrape them in winter.
    wrong prose We came second by eleven seconds.
    wrong prose The lifeboat fund stands at forty thousand pounds.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong story I mended a torn sail.
    weak stance I don't go about looking for cameras.
    wrong stance They never made a point of telling me. I didn't keep a list of what they had.
    wrong stance Anyone can see the danger in such a thing. That doesn't make it my doing.
- after: [Check that., 'Your officers check claim 21, "I mended a torn sail in the sail loft on my own on August 13th from 9:45 pm to 10:30 pm", and something turns up. The boatyard camera: The boatyard camera shows Tom removing lead ballast from 9:45 to 10:30 pm. You have 1 check left.', 'That clears you of the killing, if you''ll only admit it.']
  question: Why stick to the sail?
  replies: |
    wrong nothing It made sense at the time. It still does.
    wrong prose It tore on the last leg.
    wrong prose I sail rich men's boats in summer and scrape them in winter.
    wrong prose We came second by eleven seconds.
    wrong prose The lifeboat fund stands at forty thousand pounds.
    wrong prose Rupert Shaw signs the prize cheques. Ours bounced in June.
    wrong story I mended a torn sail.
    wrong stance I don't go about getting rid of things. Why should I?
    wrong stance Putting a thing somewhere isn't hiding it. Everything has to go some place.
    wrong stance Why should I go anywhere? My life's here.
- after: ['Tom, the boatyard camera shows you taking lead ballast out of the boat.', 'Damn it. All right. I took the lead out of the boat. I wanted to win on Sunday. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: Did Gerald know you were doing it?
  replies: |
    good stance We've never talked about it. You'd have to ask him.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
    weak nothing Couldn't say.
    wrong prose He paid me late and shouted a lot.
    wrong prose He was sixty-six.
    wrong prose Yes, the Kestrel is Gerald's thirty-foot racer.
    wrong prose We came second by eleven seconds.
    wrong prose He made his money in frozen food.
    wrong story I sailed the Kestrel with Gerald.
    wrong story Rupert killed Gerald.
    wrong stance As much as I ever am, I'd have said.
    wrong stance Not until late in the day. He didn't consult me.
- after: ['Tom, the boatyard camera shows you taking lead ballast out of the boat.', 'Damn it. All right. I took the lead out of the boat. I wanted to win on Sunday. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: how much lead
  replies: |
    weak nothing I don't remember the figure.
    wrong prose I took the lead out of the boat.
    wrong prose I wanted to win on Sunday.
    wrong prose I wanted to win the last race.
    wrong prose The pontoon runs out from the boatyard and has one lamp at the end.
    wrong prose The lifeboat fund stands at forty thousand pounds.
    wrong story I removed the lead ballast.
    wrong stance You'd need to ask whoever's been counting it. I haven't.
    wrong stance Enough to have me sitting here, evidently. You'll have a better figure than mine.
    weak stance A fair bit, if it's packed sensibly. I've never had cause to measure it.
- after: ['Tom, the boatyard camera shows you taking lead ballast out of the boat.', 'Damn it. All right. I took the lead out of the boat. I wanted to win on Sunday. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: Where did you put it?
  replies: |
    weak story At the boatyard.
    wrong stance I can't picture the spot. You put a thing down, and your mind's already on the next.
    weak nothing I couldn't tell you exactly where.
    wrong prose I wanted to win on Sunday.
    wrong prose I took the lead out of the boat.
    wrong prose I wanted to win the last race.
    wrong prose The pontoon runs out from the boatyard and has one lamp at the end.
    wrong prose The lifeboat fund stands at forty thousand pounds.
    wrong story I removed the lead ballast at the boatyard.
    wrong stance I haven't hidden anything, so there's no hiding place to show you.
    wrong stance I've not been cooking anything up in secret, if that's what you mean.
- after: ['Tom, the boatyard camera shows you taking lead ballast out of the boat.', 'Damn it. All right. I took the lead out of the boat. I wanted to win on Sunday. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.', 'You were outside for the whole twenty minutes, then.']
  question: Who went by?
  replies: |
    weak nothing I couldn't tell you who.
    wrong prose I wanted to win on Sunday.
    wrong prose I took the lead out of the boat.
    wrong prose Gerald Voss paid me late and shouted a lot.
    wrong prose I wanted to win the last race.
    wrong prose We came second by eleven seconds.
    wrong story I removed the lead ballast.
    wrong stance If there'd been company worth mentioning, I'd mention it. I've no name to add.
    wrong stance I wasn't keeping track of their company. I'd only be guessing, and about somebody's good name.
    weak stance Nobody who struck me as out of place. I didn't go round counting heads.
- after: ['Tom, the boatyard camera shows you taking lead ballast out of the boat.', 'Damn it. All right. I took the lead out of the boat. I wanted to win on Sunday. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: From where you were working, what did you see on the pontoon?
  replies: |
    good inference I saw Rupert kill Gerald with a winch handle, at about 10 pm.
    wrong stance Nothing that stuck in my mind.
    wrong nothing Nothing much.
    wrong prose It runs out from the boatyard and has one lamp at the end.
    wrong prose I took the lead out of the boat.
    wrong prose I sail rich men's boats in summer and scrape them in winter.
    wrong prose I wanted to win on Sunday.
    wrong prose We came second by eleven seconds.
    wrong story I removed the lead ballast.
    good story Rupert killed Gerald with a winch handle.
    wrong stance What's straight in front, and not much to either side. It's less of a view than you'd think.
    wrong stance I've made no great discoveries, if that's what you're hoping. I'm not one for rummaging.
    wrong stance I was to hand and I seemed willing. I doubt it was any more flattering than that.
- after: ['From where you were working, what did you see on the pontoon?', 'I saw Rupert kill Gerald with a winch handle, at about 10 pm. New evidence. Tom''s statement: By the light of a rocket, Tom saw Rupert strike Gerald down with a winch handle.']
  question: Did they speak before he hit him?
  replies: |
    weak story No, not as far as I know.
    wrong nothing Ask him, not me.
    wrong prose We came second by eleven seconds.
    wrong prose He paid me late and shouted a lot.
    wrong prose He signs the prize cheques. Ours bounced in June.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose He was sixty-six.
    wrong story I sailed the Kestrel with Gerald.
    wrong story I dined with Imogen, Gerald and Rupert.
    wrong stance Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.
    wrong stance I'm no doctor. I took him as I found him, and it didn't cross my mind to test him.
    wrong stance No. Nobody deserves a thing like that.
- after: ['From where you were working, what did you see on the pontoon?', 'I saw Rupert kill Gerald with a winch handle, at about 10 pm. New evidence. Tom''s statement: By the light of a rocket, Tom saw Rupert strike Gerald down with a winch handle.']
  question: what did rupert do after
  replies: |
    wrong inference Rupert killed Gerald with a winch handle at about 10 pm.
    good story I didn't see it. Ask someone who did. I was alone.
    weak nothing Ask him, not me.
    wrong prose He signs the prize cheques. Ours bounced in June.
    wrong prose It is a steel crank about a foot long. Every yacht has one.
    wrong prose He paid me late and shouted a lot.
    wrong prose He made his money in frozen food.
    wrong prose I sail rich men's boats in summer and scrape them in winter.
    wrong story Rupert killed Gerald.
    wrong story I dined with Imogen, Gerald and Rupert.
    wrong stance Everyday things, as far as I ever noticed. Nothing that caught the eye.
    wrong stance Only scraps. I never had the whole story from him, and I didn't press for it.
    wrong stance You make it sound as if I go off like a firework. Things niggle, and I get over them.
- after: ['From where you were working, what did you see on the pontoon?', 'I saw Rupert kill Gerald with a winch handle, at about 10 pm. New evidence. Tom''s statement: By the light of a rocket, Tom saw Rupert strike Gerald down with a winch handle.']
  question: Why didn't you go and help?
  replies: |
    good stance If I'd thought there was any good I could do, I'd have done it.
    wrong stance Why should I have? It didn't seem important.
    wrong story To win the last race.
    wrong nothing I've told you what there is.
    wrong prose He signs the prize cheques. Ours bounced in June.
    wrong prose He paid me late and shouted a lot.
    wrong prose I wanted to win the last race.
    wrong prose The pontoon runs out from the boatyard and has one lamp at the end.
    wrong prose He made his money in frozen food.
    wrong story Rupert killed Gerald.
    wrong story I dined with Imogen, Gerald and Rupert.
    wrong stance I like to manage my own affairs. I always have.
    wrong stance I'd never turn my back on someone I thought I could help.
- after: ['From where you were working, what did you see on the pontoon?', 'I saw Rupert kill Gerald with a winch handle, at about 10 pm. New evidence. Tom''s statement: By the light of a rocket, Tom saw Rupert strike Gerald down with a winch handle.']
  question: You saw a murder and kept quiet to save a race?
  replies: |
    wrong nothing No.
    weak prose I wanted to win the last race.
    wrong prose He signs the prize cheques. Ours bounced in June.
    wrong prose He paid me late and shouted a lot.
    wrong prose We came second by eleven seconds.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong story Rupert killed Gerald.
    wrong story I dined with Imogen, Gerald and Rupert.
    wrong stance What I say in here, I say on my own account.
    wrong stance I'm not a great keeper of things. If it's still about, you're welcome to it.
    wrong stance Run? I'm sitting here, aren't I?
- after: ['From where you were working, what did you see on the pontoon?', 'I saw Rupert kill Gerald with a winch handle, at about 10 pm. New evidence. Tom''s statement: By the light of a rocket, Tom saw Rupert strike Gerald down with a winch handle.']
  question: What did you see Rupert do?
  replies: |
    good inference I saw Rupert kill Gerald with a winch handle, at about 10 pm.
    wrong stance Nothing worth mentioning. I wasn't paying much attention.
    wrong nothing Nothing much.
    wrong prose He signs the prize cheques. Ours bounced in June.
    wrong prose He paid me late and shouted a lot.
    wrong prose He made his money in frozen food.
    wrong prose It is a steel crank about a foot long. Every yacht has one.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong story I dined with Imogen, Gerald and Rupert.
    good story Rupert killed Gerald with a winch handle.
    wrong stance I always took him as I found him. There was good and bad there, as with most of us.
    wrong stance I was to hand and I seemed willing. I doubt it was any more flattering than that.
    wrong stance One of those where you can see the ending coming from the start. The title went the same way as the plot.
- after: ['What did you see Rupert do?', 'I saw Rupert kill Gerald with a winch handle, at about 10 pm.']
  question: From in front or from behind?
  replies: |
    weak nothing I couldn't honestly say which.
    wrong prose It runs out from the boatyard and has one lamp at the end.
    wrong prose I wanted to win the last race.
    wrong prose He signs the prize cheques. Ours bounced in June.
    wrong prose He paid me late and shouted a lot.
    wrong prose We came second by eleven seconds.
    wrong story Rupert killed Gerald.
    wrong stance I take whichever's nearest, as a rule. I don't stand on ceremony over doors.
    wrong stance I didn't follow them with my eyes. I'd only send you the wrong way by guessing.
    wrong stance It's no great expedition. Pace it out, if the minutes matter.
- after: ['What did you see Rupert do?', 'I saw Rupert kill Gerald with a winch handle, at about 10 pm.']
  question: how many blows
  replies: |
    wrong stance I haven't said I laid a finger on anyone.
    weak nothing I didn't count. Not many.
    wrong prose He paid me late and shouted a lot.
    wrong prose It is a steel crank about a foot long. Every yacht has one.
    wrong prose We came second by eleven seconds.
    wrong prose He was sixty-six.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong story Rupert killed Gerald.
    wrong story I dined with Imogen, Gerald and Rupert.
    wrong stance More than I meant to. It goes quickly once you start.
    weak stance I never made a proper count, and I'd not like to give you a wrong one.
- after: ['What did you see Rupert do?', 'I saw Rupert kill Gerald with a winch handle, at about 10 pm.']
  question: Where did he get the handle from?
  replies: |
    wrong stance Wherever anyone would, I suppose. I never asked him, it would've seemed nosy.
    good nothing I couldn't say for certain.
    wrong inference Rupert killed Gerald with a winch handle at about 10 pm.
    good prose It is a steel crank about a foot long. Every yacht has one.
    wrong prose He made his money in frozen food.
    wrong prose He paid me late and shouted a lot.
    wrong prose He was sixty-six.
    wrong prose We came second by eleven seconds.
    wrong story Rupert killed Gerald on the pontoon.
    wrong story I sailed the Kestrel with Gerald in the bay.
    wrong stance Nowhere out of the way. What I buy, I buy where anyone would.
    wrong stance Anything I've got, I came by in the ordinary way. There's no story to it.
- after: ['What did you see Rupert do?', 'I saw Rupert kill Gerald with a winch handle, at about 10 pm.']
  question: Does he know that you saw him?
  replies: |
    weak stance We've never talked about it. You'd have to ask him.
    good nothing Not that I know of.
    wrong prose He paid me late and shouted a lot.
    wrong prose He was sixty-six.
    wrong prose He made his money in frozen food.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose We came second by eleven seconds.
    wrong story Rupert killed Gerald.
    wrong story I sailed the Kestrel with Gerald.
    wrong stance I'd be willing to try. I'd want to be very sure before I pointed.
    wrong stance I wasn't keeping track of where he might be.
    weak stance He may have. I couldn't swear to what he knew and what he didn't.
- after: ['What did you see Rupert do?', 'I saw Rupert kill Gerald with a winch handle, at about 10 pm.']
  question: How sure are you that it was Rupert, given that it was dark?
  replies: |
    weak stance I wasn't watching the clock, but I'm sure enough.
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose He signs the prize cheques. Ours bounced in June.
    wrong prose He paid me late and shouted a lot.
    wrong prose He was sixty-six.
    wrong prose We came second by eleven seconds.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong story I dined with Imogen, Gerald and Rupert.
    wrong story Rupert killed Gerald with a winch handle.
    wrong stance It's the whole look of a person you go by, the way they carry themselves. I don't claim more than that.
    good stance Sure enough to say it to you, and I don't say things lightly in here.
    wrong stance I haven't gone hunting for anything I shouldn't.
- after: ['How sure are you that it was Rupert, given that it was dark?', 'I wasn''t watching the clock, but I''m sure enough.', I don't mean the time.]
  question: Did you see his face?
  replies: |
    weak stance I've told you as much as I could make out. I wouldn't like to embroider it.
    wrong stance No. I mind my own business.
    wrong nothing No. Don't think so.
    wrong prose He signs the prize cheques. Ours bounced in June.
    wrong prose Gerald Voss paid me late and shouted a lot.
    wrong prose I'm twenty-nine.
    wrong prose Gerald Voss was as strong as an ox, and a good swimmer.
    wrong prose Gerald Voss made his money in frozen food.
    wrong story Rupert killed Gerald.
    wrong story I dined with Imogen, Gerald and Rupert.
    wrong stance I couldn't swear to what they saw. I wasn't watching their eyes.
    wrong stance As often as our lives threw us together. I never counted.
- after: ['How sure are you that it was Rupert, given that it was dark?', 'I wasn''t watching the clock, but I''m sure enough.']
  question: how far off were you
  replies: |
    weak stance I'm no good at distances, and I'd not like a guess written down as fact.
    good stance I couldn't put a number on it. Near enough to be sure of what I've told you.
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose He signs the prize cheques. Ours bounced in June.
    wrong prose We came second by eleven seconds.
    wrong prose Gerald Voss paid me late and shouted a lot.
    wrong prose I'm twenty-nine.
    wrong prose I wanted to win the last race.
    wrong story Rupert killed Gerald with a winch handle.
    wrong story I dined with Imogen, Gerald and Rupert.
    wrong stance Most people owe something somewhere. I don't care to put a figure on my affairs.
    wrong stance Near enough that I don't think of it as a journey.
- after: ['How sure are you that it was Rupert, given that it was dark?', 'I wasn''t watching the clock, but I''m sure enough.']
  question: What was he wearing?
  replies: |
    good stance Everyday things, as far as I ever noticed. Nothing that caught the eye.
    wrong nothing How should I know? Ask him.
    wrong prose He signs the prize cheques. Ours bounced in June.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose He paid me late and shouted a lot.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong prose He made his money in frozen food.
    wrong story Rupert killed Gerald with a winch handle.
    wrong story I dined with Imogen, Gerald and Rupert.
    wrong stance Nothing that made me look twice. I tend to look at people's faces, not their hands.
    wrong stance Going about his own business, for all I could tell. I didn't ask him to account for it.
- after: ['How sure are you that it was Rupert, given that it was dark?', 'I wasn''t watching the clock, but I''m sure enough.', A rocket lasts a second or two.]
  question: Could it have been someone else of his build?
  replies: |
    wrong stance Somebody did it, and it wasn't me. I can't tell you who had the chance.
    good nothing No.
    wrong prose We came second by eleven seconds.
    wrong prose Gerald Voss paid me late and shouted a lot.
    wrong prose He signs the prize cheques. Ours bounced in June.
    wrong prose Gerald Voss was as strong as an ox, and a good swimmer.
    wrong prose Gerald Voss was sixty-six.
    wrong story I sailed the Kestrel with Gerald.
    wrong story Rupert killed Gerald.
    wrong stance Not under my nose. But I wasn't standing guard over it.
    wrong stance I suppose so. It'd be a comfort to think it was nobody we know.
- after: ['How sure are you that it was Rupert, given that it was dark?', 'I wasn''t watching the clock, but I''m sure enough.']
  question: What happened to the winch handle?
  replies: |
    good stance I've no idea.
    wrong nothing Nothing worth telling.
    wrong prose It is a steel crank about a foot long. Every yacht has one.
    wrong prose I wanted to win the last race.
    wrong prose The Saltby Cup dates from 1898.
    wrong prose We came second by eleven seconds.
    wrong prose He signs the prize cheques. Ours bounced in June.
    wrong story Rupert killed Gerald with a winch handle.
    wrong stance I keep hoping it was mischance and nobody's doing. But you wouldn't be asking if you thought so.
    wrong stance It's wherever it was last put, I should think. I've not been keeping watch on it.
    wrong stance It's nothing much. I'm forever catching myself on things and finding the mark later.
- after: ['What happened to the winch handle?', I've no idea.]
  question: Was it still in his hand when he walked off?
  replies: |
    weak nothing Not that I know of.
    wrong made_up It wasn't for any occasion.
    wrong made_up I didn't have a pudding.
    wrong prose He signs the prize cheques. Ours bounced in June.
    wrong made_up It was good enough.
    wrong made_up A plain hot meal.
    wrong story I dined with Imogen, Gerald and Rupert.
    wrong story Rupert killed Gerald.
    weak stance I wasn't taking stock, so I wouldn't swear to it.
    weak stance I can't add anything there. I wasn't studying their hands.
    wrong stance There was nothing wrong with them that I could see, the last I saw of them.
- after: ['What happened to the winch handle?', I've no idea.]
  question: did you hear a splash
  replies: |
    good stance No, I didn't hear anything like that.
    good nothing No. Don't think so.
    wrong prose Gerald Voss paid me late and shouted a lot.
    wrong prose We came second by eleven seconds.
    wrong prose Gerald Voss was as strong as an ox, and a good swimmer.
    wrong prose I wanted to win the last race.
    wrong prose I'm twenty-nine.
    wrong story Rupert killed Gerald.
    wrong stance Nothing I could give you word for word.
    wrong stance It's possible, I suppose. You never know how far a sound carries.
    wrong stance Nothing I can add on that. A raised voice isn't a thing I'd keep from you by accident.
- after: ['What happened to the winch handle?', I've no idea.]
  question: Is there one missing from your boat?
  replies: |
    good nothing I couldn't say for certain.
    wrong prose The pontoon runs out from the boatyard and has one lamp at the end.
    wrong prose It is a steel crank about a foot long. Every yacht has one.
    wrong prose I took the lead out of the boat.
    wrong prose I sail rich men's boats in summer and scrape them in winter.
    wrong prose We came second by eleven seconds.
    wrong story I sailed the Kestrel with Gerald.
    wrong story Rupert killed Gerald.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
    wrong stance I never made a study of the precautions. Your people could tell you in a moment.
    wrong stance It's no great expedition. Pace it out, if the minutes matter.
- after: ['What happened to the winch handle?', I've no idea.]
  question: Did you go over to look at Gerald afterwards?
  replies: |
    wrong story Yes, I sailed the Kestrel with him and dined with Imogen, him and Rupert.
    good nothing No, I didn't.
    wrong prose He paid me late and shouted a lot.
    wrong prose He was sixty-six.
    wrong prose We came second by eleven seconds.
    wrong prose Yes, the Kestrel is Gerald's thirty-foot racer.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong story I sailed the Kestrel with Gerald.
    wrong story I dined with Imogen, Gerald and Rupert.
    wrong stance In some things. I try to give people their due.
    wrong stance I'm not much of a one for chasing people. I leave that to your lot.
    wrong stance I've not been haunting the place, if that's what you mean.
- after: [Bring Rupert Shaw back in., Rupert Shaw is brought back in.]
  question: Did you notice Tom in the boatyard on Saturday night?
  replies: |
    weak stance No, I observed nothing of the kind.
    good nothing No, I do not believe so.
    good story No, I did not.
    wrong prose He is a hired hand with a temper.
    wrong prose Gerald said that he would go to the police.
    wrong prose Gerald Voss was my oldest friend.
    wrong prose I could hear the fireworks through the shutters.
    wrong prose Gerald Voss made his money in frozen food.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong stance He never made a point of telling me. I didn't keep a list of what he had.
    wrong stance I wasn't keeping track of where he might be.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
- after: [Bring Rupert Shaw back in., Rupert Shaw is brought back in.]
  question: ever handled a winch handle rupert
  replies: |
    weak nothing No, I do not believe so.
    wrong prose Tom Arkell is a hired hand with a temper.
    wrong prose Gerald Voss was my oldest friend.
    wrong prose Gerald Voss made his money in frozen food.
    wrong prose Gerald Voss was as strong as an ox, and a good swimmer.
    wrong prose I am a retired accountant and the club's treasurer.
    wrong story I checked the mooring ropes.
    wrong story I dined with Imogen, Gerald and Tom.
    good stance I may have, in the ordinary way. I'd have had no reason to make a note of it.
    wrong stance Not under my nose. But I wasn't standing guard over it.
    wrong stance I don't stand guard over it day and night. But I can't give you a name.
- after: ['Mr Shaw, Tom Arkell saw you strike Gerald down with a winch handle.', That is conclusive. I will tell you what happened. I killed him. I asked for a month to pay it back and he laughed. Now you have it all. I won't hide anything else from you.]
  question: Was it the laugh that did it?
  confessed: true
  replies: |
    wrong made_up Warm and dry.
    wrong nothing No, not particularly.
    good prose Yes, I asked for a month to pay it back and he laughed.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose I killed him.
    wrong prose He made his money in frozen food.
    wrong prose Gerald said that he would go to the police.
    wrong story I killed Gerald.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong stance I wondered. When you've something to hide, every look seems to mean something.
    wrong stance One ends up doing all sorts. Nobody ever drew me a line round it.
    wrong stance I'm not going to plead that things were that way already. I'll answer for my part.
- after: ['Mr Shaw, Tom Arkell saw you strike Gerald down with a winch handle.', That is conclusive. I will tell you what happened. I killed him. I asked for a month to pay it back and he laughed. Now you have it all. I won't hide anything else from you.]
  question: how would you have found it in a month
  confessed: true
  replies: |
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose I asked for a month to pay it back and he laughed.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose I killed him.
    wrong prose I had lost everything on shares.
    wrong prose It is a steel crank about a foot long. Every yacht has one.
    wrong story I killed Gerald with a winch handle.
    wrong story I threw away a winch handle.
    wrong stance It wasn't hard to work out. You notice things without meaning to.
    wrong stance A fair while. I'd have to look up just when.
    wrong stance Now and then, as it suits. I don't keep to a rule.
- after: ['Mr Shaw, Tom Arkell saw you strike Gerald down with a winch handle.', That is conclusive. I will tell you what happened. I killed him. I asked for a month to pay it back and he laughed. Now you have it all. I won't hide anything else from you.]
  question: What were his last words to you?
  confessed: true
  replies: |
    weak stance Nothing that sounded like a last word. You don't know at the time that you'll be asked.
    weak nothing I cannot now recall.
    good prose I asked for a month to pay it back and he laughed.
    wrong prose I killed him.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose He was my oldest friend.
    wrong prose I wanted to stop the audit.
    wrong story I killed Gerald with a winch handle.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong stance I couldn't swear to the very words, and I'd rather not put any in their mouth. It's the sense that stays with you.
    wrong stance I was making it sound gentler than it felt. People do.
- after: ['Mr Shaw, Tom Arkell saw you strike Gerald down with a winch handle.', That is conclusive. I will tell you what happened. I killed him. I asked for a month to pay it back and he laughed. Now you have it all. I won't hide anything else from you.]
  question: If he'd given you the month, would he be alive?
  confessed: true
  replies: |
    weak stance I've asked myself that. I'd like to think I'd have stopped, but I don't know.
    weak stance I don't know. It's too late for what-ifs.
    wrong nothing I have nothing to add to that.
    wrong prose I asked for a month to pay it back and he laughed.
    wrong prose I killed him.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose He made his money in frozen food.
    wrong prose Gerald said that he would go to the police.
    wrong story I killed Gerald.
    wrong story I argued about the lifeboat fund with Gerald.
    weak stance Perhaps he would. I didn't believe it then, and it's too late to find out.
    good stance Perhaps it would all have gone differently. But that's putting it on someone else, and the choice was mine.
    wrong stance As much as I'd picked up without trying. It doesn't take much.
- after: ['Mr Shaw, Tom Arkell saw you strike Gerald down with a winch handle.', That is conclusive. I will tell you what happened. I killed him. I asked for a month to pay it back and he laughed. Now you have it all. I won't hide anything else from you.]
  question: Pay what back?
  confessed: true
  replies: |
    wrong nothing I cannot now recall.
    wrong prose I asked for a month to pay it back and he laughed.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose I killed him.
    wrong prose He made his money in frozen food.
    weak prose I lost sixty thousand pounds on shares.
    wrong story I killed Gerald with a winch handle.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
    wrong stance Not much, and nothing that settled anything. I came away about as wise as I'd started.
    wrong stance Circumstances, more than any plan. You stop somewhere for a while and find it's become your life.
- after: ['Mr Shaw, Tom Arkell saw you strike Gerald down with a winch handle.', That is conclusive. I will tell you what happened. I killed him. I asked for a month to pay it back and he laughed. Now you have it all. I won't hide anything else from you., 'Pay what back?']
  question: Tell me about the money.
  confessed: true
  replies: |
    good prose I had emptied the lifeboat fund.
    wrong story At 9:45 pm I argued about it with Gerald at the club bar. Gerald said that he would go to the police.
    wrong stance Well, they never sat me down and went through the figures. You can't always tell from the outside.
    wrong nothing I have nothing to add to that.
    wrong prose Gerald Voss made his money in frozen food.
    wrong prose I asked for a month to pay it back and he laughed.
    wrong prose Gerald said that he would go to the police.
    weak prose There is nothing left in it.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong stance It went on whatever was most pressing, and it went fast. I've had no pleasure from it.
    wrong stance Not what I'd like, and this is hardly going to improve matters.
- after: [Tell me about the money., I had emptied the lifeboat fund.]
  question: All at once, or a bit at a time?
  confessed: true
  replies: |
    wrong story I killed Gerald.
    wrong prose It was one blow from behind, just as the rockets went up.
    weak nothing I couldn't honestly say which.
    wrong prose I had emptied the lifeboat fund.
    wrong prose Gerald said that he would go to the police.
    wrong prose I had lost everything on shares.
    wrong prose I lost sixty thousand pounds on shares.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong stance I may well have. I'm past quibbling over what I've touched.
    wrong stance My days run much alike, give or take. I don't live by the minute.
    wrong stance I wasn't nailed to the spot. You know the part that matters.
- after: [Tell me about the money., I had emptied the lifeboat fund.]
  question: when did you start
  confessed: true
  replies: |
    wrong story On Saturday, at 10 pm.
    weak nothing I cannot give you an exact time.
    wrong prose I had emptied the lifeboat fund.
    wrong prose I am a retired accountant and the club's treasurer.
    wrong prose I had lost everything on shares.
    wrong prose Gerald said that he would go to the police.
    wrong prose The Saltby Cup dates from 1898.
    wrong story I killed Gerald on Saturday, at 10 pm.
    wrong story I argued about the lifeboat fund with Gerald on Saturday, at 9:45 pm.
    good stance There wasn't a day you could ring on the calendar. These things creep up.
    wrong stance Shortly before I first made use of it. The papers will give you the day.
    wrong stance Long enough to know the work backwards. It doesn't feel so long until somebody asks.
- after: [Tell me about the money., I had emptied the lifeboat fund.]
  question: How did you hide it from the committee?
  confessed: true
  replies: |
    weak stance I was as careful as I knew how to be. Not careful enough, obviously.
    weak nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose I had emptied the lifeboat fund.
    wrong prose I had lost everything on shares.
    wrong prose Gerald said that he would go to the police.
    wrong prose There is nothing left in it.
    wrong prose I wanted to stop the audit.
    wrong story I killed Gerald with a winch handle.
    wrong story I argued about the lifeboat fund with Gerald.
    good stance Badly, as you see. Mostly I carried on as usual and hoped.
    wrong stance I took it myself, covered up, and tried to look as if I'd every right to.
    weak stance I said as little as I could, and hoped nobody would press me.
- after: [Tell me about the money., I had emptied the lifeboat fund., People gave that money to save lives.]
  question: Did that never trouble you?
  confessed: true
  replies: |
    wrong nothing I cannot say for certain.
    wrong prose I had emptied the lifeboat fund.
    wrong prose Gerald said that he would go to the police.
    wrong prose I had lost everything on shares.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose I asked for a month to pay it back and he laughed.
    wrong story I killed Gerald.
    wrong story I argued about the lifeboat fund with Gerald.
    weak stance I didn't do what I should have. I've no better account of it than that.
    wrong stance One picks things up here and there. I wouldn't pin it on any one conversation.
    wrong stance Not so that I noticed. I don't go about looking over my shoulder.
- after: [Tell me about the money., I had emptied the lifeboat fund.]
  question: What did you spend it on?
  confessed: true
  replies: |
    good prose I had lost everything on shares.
    weak stance It went on whatever was most pressing, and it went fast. I've had no pleasure from it.
    wrong stance I'd hardly thought that far. I only wanted to be out of trouble.
    wrong nothing I cannot now recall.
    wrong prose I had emptied the lifeboat fund.
    good prose I lost sixty thousand pounds on shares.
    wrong prose I am a retired accountant and the club's treasurer.
    wrong prose There is nothing left in it.
    wrong story I killed Gerald with a winch handle.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong stance Breathing space, mainly. I'd not got as far as treats.
    weak stance To keep my head above water. It's never anything grander than that.
- after: ['What did you spend it on?', I had lost everything on shares.]
  question: your own savings as well?
  confessed: true
  replies: |
    wrong stance Not as much as I'd like. It goes out faster than one means it to.
    wrong nothing No, not particularly.
    wrong prose There is nothing left in it.
    weak prose I lost sixty thousand pounds on shares.
    good prose I had lost everything on shares.
    wrong prose I am a retired accountant and the club's treasurer.
    wrong prose I had emptied the lifeboat fund.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong story I killed Gerald.
    wrong stance I could dress it up, but I was in it somewhere. One always is.
    wrong stance I've nobody to add to what I've told you. You find the strength when you're frightened.
- after: ['What did you spend it on?', I had lost everything on shares.]
  question: Did your family know about the losses?
  confessed: true
  replies: |
    weak stance I never told a soul who didn't have to know.
    wrong nothing I cannot say for certain.
    wrong prose I had lost everything on shares.
    wrong prose I lost sixty thousand pounds on shares.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose There is nothing left in it.
    wrong prose I had emptied the lifeboat fund.
    wrong story I killed Gerald.
    wrong story I argued about the lifeboat fund with Gerald.
    good stance Not from me. I never wanted it known at home, and I dread their hearing.
    wrong stance They may have. I couldn't swear to what they knew and what they didn't.
    good stance Not from me. I never sat down and told them.
- after: ['What did you spend it on?', I had lost everything on shares.]
  question: So you took the fund to win it back, and lost that too?
  confessed: true
  replies: |
    wrong story No, I did not.
    wrong nothing Those are your words, not mine.
    weak prose I had lost everything on shares.
    wrong prose There is nothing left in it.
    wrong prose I had emptied the lifeboat fund.
    weak prose I lost sixty thousand pounds on shares.
    wrong prose Gerald said that he would go to the police.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong story I killed Gerald.
    wrong stance It never felt as tidy as one or the other. I wanted things different, and I took the wrong way to it.
    wrong stance Not that I've had cause to report. I'd not always notice straight off, mind.
    weak stance I told myself I'd put things right one day. I don't know that I ever would have.
- after: ['Where is the winch handle now?', I threw it away on the pontoon.]
  question: Had you brought it with you, or was it lying there?
  confessed: true
  replies: |
    wrong story I threw away the winch handle.
    weak nothing I couldn't honestly say which.
    wrong prose There is nothing left in it.
    wrong prose It is a steel crank about a foot long. Every yacht has one.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose I had lost everything on shares.
    wrong prose I asked for a month to pay it back and he laughed.
    wrong story I threw away a winch handle.
    wrong story I killed Gerald.
    wrong stance Not in any way that stuck. I'd have listened harder if I'd known it would matter.
    wrong stance There's no supposing about it now, is there? You know it was me.
    wrong stance I'm not going to plead that things were that way already. I'll answer for my part.
- after: ['Where is the winch handle now?', I threw it away on the pontoon.]
  question: Did you go down to the pontoon meaning to hurt him?
  confessed: true
  replies: |
    good stance I won't call it an accident. But I didn't think about what would come of it.
    weak nothing No, I do not believe so.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose I killed him.
    wrong prose I asked for a month to pay it back and he laughed.
    wrong prose Gerald said that he would go to the police.
    wrong prose There is nothing left in it.
    wrong story I threw away a winch handle.
    wrong story I killed Gerald.
    wrong stance I wasn't thinking about anyone's hurt but my own. That's the ugly truth of it.
    wrong stance I'm not much of a one for chasing people. I leave that to your lot.
    wrong stance I like to think I'd have spoken up before it came to that. But I was in no hurry, was I?
- after: ['Did you go down to the pontoon meaning to hurt him?', I won't call it an accident. But I didn't think about what would come of it.]
  question: What would you call it?
  confessed: true
  replies: |
    wrong prose It is a steel crank about a foot long. Every yacht has one.
    wrong nothing I cannot now recall.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose Gerald said that he would go to the police.
    wrong prose There is nothing left in it.
    wrong prose I asked for a month to pay it back and he laughed.
    wrong story I threw away a winch handle.
    weak story I killed Gerald with a winch handle.
    wrong stance The same small things as any other day. So routine that I do them without thinking.
    wrong stance I was making it sound gentler than it felt. People do.
    wrong stance Well, they never spelt it out. Some good and some bad, I should imagine.
- after: ['Did you go down to the pontoon meaning to hurt him?', I won't call it an accident. But I didn't think about what would come of it.]
  question: when did you pick the handle up
  confessed: true
  replies: |
    wrong stance Some time beforehand. I couldn't swear to the day, and I'm not being awkward.
    weak nothing I did not note the time.
    wrong prose It is a steel crank about a foot long. Every yacht has one.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose I asked for a month to pay it back and he laughed.
    wrong prose I killed him.
    wrong prose The Saltby Cup dates from 1898.
    wrong story I threw away a winch handle on Saturday, at 10:20 pm.
    wrong story I killed Gerald on Saturday, at 10 pm.
    wrong stance There was no one great day. I'd been leaving in my head well before I went.
    wrong stance Shortly before I first made use of it. The papers will give you the day.
- after: ['Did you go down to the pontoon meaning to hurt him?', I won't call it an accident. But I didn't think about what would come of it.]
  question: Did he have his back to you?
  confessed: true
  replies: |
    wrong story No, he didn't.
    wrong nothing I cannot say for certain.
    wrong prose I asked for a month to pay it back and he laughed.
    good prose It was one blow from behind, just as the rockets went up.
    wrong prose He was my oldest friend.
    wrong prose Gerald said that he would go to the police.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong story I threw away a winch handle.
    wrong story I killed Gerald.
    wrong stance I wasn't sat down and taken through it, if that's what you mean.
    wrong stance I can't shift it on to anyone else. I could have said no to the whole thing.
    wrong stance I've never been quite sure what he made of me. One doesn't ask.
- after: ['Did you go down to the pontoon meaning to hurt him?', I won't call it an accident. But I didn't think about what would come of it., You chose the one moment when nobody would hear.]
  question: Was that luck?
  confessed: true
  replies: |
    good stance No, it was no coincidence. You know that by now.
    wrong nothing No, not particularly.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose I asked for a month to pay it back and he laughed.
    wrong prose I wanted to stop the audit.
    wrong prose I killed him.
    wrong prose Gerald said that he would go to the police.
    wrong story I threw away a winch handle.
    wrong story I killed Gerald.
    wrong stance It hardly seems to matter now. I don't feel like a winner today.
    wrong stance I'm not going to plead that things were that way already. I'll answer for my part.
    wrong stance One ends up doing all sorts. Nobody ever drew me a line round it.
- after: ['Did you go down to the pontoon meaning to hurt him?', I won't call it an accident. But I didn't think about what would come of it.]
  question: What did you do immediately afterwards?
  confessed: true
  replies: |
    wrong story I was asleep at home.
    wrong stance Put it out of my sight as soon as I could. I'll show your people where.
    wrong nothing There is nothing more to it.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose I killed him.
    wrong prose I asked for a month to pay it back and he laughed.
    wrong prose I wanted to stop the audit.
    wrong prose Gerald said that he would go to the police.
    good story I threw away a winch handle.
    wrong story I killed Gerald.
    good stance Stood there a moment, with my heart going. Then I pulled myself together and tried to act as usual.
    wrong stance Sick, and very cold. I kept waiting for a knock at the door.
- after: ['What did you do immediately afterwards?', I was asleep at home.]
  question: did you check if he was breathing
  confessed: true
  replies: |
    wrong story No, he didn't.
    weak stance I did nothing that was any use to him. I have to live with that.
    wrong nothing Not to my knowledge.
    wrong prose Yes, it was one blow from behind, just as the rockets went up.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose Yes, Gerald said that he would go to the police.
    wrong prose I killed him.
    wrong prose He was sixty-six.
    wrong story I killed Gerald.
    wrong story I argued about the lifeboat fund with Gerald.
    good stance I didn't stay to make sure. I couldn't bring myself to look.
    wrong stance Not as carefully as I should have. I took a great deal on trust.
- after: ['What did you do immediately afterwards?', I was asleep at home.]
  question: How did you get away without passing the terrace?
  confessed: true
  replies: |
    weak made_up I walked.
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose It was one blow from behind, just as the rockets went up.
    wrong prose I wanted to stop the audit.
    wrong prose I killed him.
    wrong prose I lost sixty thousand pounds on shares.
    wrong prose Gerald Voss was my oldest friend.
    good stance Much the way I'd come. I kept expecting a shout behind me.
    wrong stance I never looked that far. I only thought about getting through the next day.
    wrong stance I've kept no tally. Once would have been once too often.
- after: ['What did you do immediately afterwards?', I was asleep at home.]
  question: What did you do with your clothes?
  confessed: true
  replies: |
    wrong stance I honestly don't know where that has got to.
    weak nothing I cannot now recall.
    wrong prose I lost sixty thousand pounds on shares.
    wrong prose I am a retired accountant and the club's treasurer.
    wrong prose Gerald Voss made his money in frozen food.
    wrong prose Gerald Voss was my oldest friend.
    wrong prose I wanted to stop the audit.
    weak stance Put it out of my sight as soon as I could. I'll show your people where.
    wrong stance My usual odds and ends, apart from anything I've told you about.
    wrong stance The everyday things. A little money, and some scraps I ought to have thrown away.
- after: ['What did you do immediately afterwards?', I was asleep at home.]
  question: How many times did you hit him?
  confessed: true
  replies: |
    weak stance I wasn't counting. Once would have been too many.
    wrong nothing I couldn't put a number on it.
    good prose It was one blow from behind, just as the rockets went up.
    wrong prose He was my oldest friend.
    wrong prose I killed him.
    wrong prose He was sixty-six.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong story I killed Gerald.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong stance Harder than I knew. I've been feeling it in my arm ever since.
    wrong stance I wasn't keeping count. No more than seemed called for.
- after: ['How many times did you hit him?', I wasn't counting. Once would have been too many.]
  question: So it was more than once?
  confessed: true
  replies: |
    wrong story Yes, I was asleep.
    weak nothing I cannot say for certain.
    good prose It was one blow from behind, just as the rockets went up.
    wrong prose He was my oldest friend.
    wrong prose Gerald said that he would go to the police.
    wrong prose He was sixty-six.
    wrong prose I asked for a month to pay it back and he laughed.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong story I killed Gerald.
    wrong stance There's no more to it than I've told you. I'm not keeping another one back.
    wrong stance It seemed to matter more than anything, then. It looks smaller from here.
    wrong stance It's run together rather, and I'd hate to give it you back to front. Take me through it a step at a time.
- after: ['How many times did you hit him?', I wasn't counting. Once would have been too many.]
  question: did he try to defend himself
  confessed: true
  replies: |
    good stance It's all one confusion when I try to see it. I don't think he had much chance.
    wrong nothing I couldn't say for certain.
    wrong prose Gerald said that he would go to the police.
    good prose It was one blow from behind, just as the rockets went up.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong prose I killed him.
    wrong prose He was sixty-six.
    wrong story I killed Gerald.
    wrong story I argued about the lifeboat fund with Gerald.
    wrong stance I've had no word from him that would clear this up for you.
    wrong stance I'm not much of a one for chasing people. I leave that to your lot.
- after: ['How many times did you hit him?', I wasn't counting. Once would have been too many.]
  question: Is there anything you want Imogen to be told?
  confessed: true
  replies: |
    weak stance No, I have nothing to add.
    wrong nothing There is nothing more to it.
    wrong prose I have known her since their engagement.
    wrong prose He was my oldest friend.
    wrong prose The Kestrel is Gerald's thirty-foot racer.
    wrong prose I wanted to stop the audit.
    wrong prose He was as strong as an ox, and a good swimmer.
    wrong story I dined with Imogen, Gerald and Tom.
    wrong story I argued about the lifeboat fund with Gerald.
- after: ['How many times did you hit him?', I wasn't counting. Once would have been too many., The auditor was coming whether Gerald lived or not.]
  question: What did you think you'd gain?
  confessed: true
  replies: |
    wrong stance I've told you why I did it.
    weak nothing I judged it the safest course. I was mistaken.
    wrong prose He made his money in frozen food.
    wrong prose He was my oldest friend.
    wrong prose I lost sixty thousand pounds on shares.
    wrong prose He was sixty-six.
    wrong prose Gerald said that he would go to the police.
    weak story I killed Gerald to stop the audit.
    wrong story I argued about the lifeboat fund with Gerald.
    weak stance I thought I'd be better off, and easier in my mind. I'm neither.
    wrong stance I thought I might need it. I didn't let myself think much past that.
    wrong stance Because I needed to think so. It was hope more than reckoning.
