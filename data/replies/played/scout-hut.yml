- after: ['', 'The scout hut in Withy Lane was burned down on Sunday, November 19th, between 10 and 10:20 pm. Nobody was hurt, and the door had not been forced. Two people have keys: Bryn Pugsley, the scout leader, and Maureen Stallard, treasurer of the scout group. You hold: 1. The sleeping bag: Bryn''s sleeping bag was in his van in the yard, where the neighbour saw him asleep from 9 pm. 2. The doorbell
      footage: A neighbour''s doorbell filmed Maureen at the scout hut at 10:02 pm. Ask anything, in your own words. You have 4 checks: say "check that" after a claim that you doubt. Show an item by naming it, best once the suspect has given an account that it breaks. Say "hint" if you are stuck, and end with "I charge you" or "I let you go". With a charge you can say how, why and on what evidence.
      To question another suspect, say "bring in Maureen Stallard". If two stories differ, tell one suspect what the other said. Bryn Pugsley sits down. "Oh, hello. They wouldn''t say how long this would take. Am I in trouble?"']
  question: How long have you been with the scouts, Mr Pugsley?
  replies: |
    good prose I have led the troop for twelve years. I was a cub in that same hut.
    weak stance A good while now. I couldn't give you the exact date.
    wrong prose Cubs meet on Wednesdays and scouts on Fridays. There are thirty-four children in all.
    wrong prose Huw is the elder Pugsley brother. He works nights at the hospital.
    wrong prose Eleven scouts came.
    wrong prose The scout hut was a timber hut with a felt roof, put up in 1962.
    wrong stance Cross words never take long to say. It's the going over them afterwards that lasts.
    wrong stance You're taking it that I have. I don't accept that.
    weak stance Long enough to know the work backwards. It doesn't feel so long until somebody asks.
- after: ['How long have you been with the scouts, Mr Pugsley?', I have led the troop for twelve years. I was a cub in that same hut.]
  question: How old was the building?
  replies: |
    good prose The scout hut was a timber hut with a felt roof, put up in 1962.
    wrong prose I am forty-four.
    weak nothing I don't know. Sorry.
    wrong prose It was an old war film.
    wrong prose The parish owns the land. A builder asked about it last spring.
    wrong prose The scout hut was rewired two years ago and passed its test.
    wrong prose I have led the troop for twelve years. I was a cub in that same hut.
    wrong stance Solid, plain, and showing its age in places. You could walk past it every day and never look up.
    wrong stance There's nothing complicated about it, though I'd make a hash of it in words. You'd find your way round in a minute.
    wrong stance If there's another, I can't tell you where it's gone.
- after: ['How long have you been with the scouts, Mr Pugsley?', I have led the troop for twelve years. I was a cub in that same hut.]
  question: How many kids have lost their meeting place?
  replies: |
    good prose Cubs meet on Wednesdays and scouts on Fridays. There are thirty-four children in all.
    wrong story I never lost their meeting.
    wrong nothing I didn't count. Not many.
    wrong prose Eleven scouts came.
    wrong prose My wife Carys and I separated in September. We have twin girls of ten.
    wrong prose I have led the troop for twelve years. I was a cub in that same hut.
    wrong prose I am staying at my brother's for now.
    wrong stance As often as I've had reason to. I've never kept count.
    wrong stance No more than most people, I'd have said. I never kept score.
    wrong stance No more than I've a use for. I'm not a hoarder.
- after: ['How long have you been with the scouts, Mr Pugsley?', I have led the troop for twelve years. I was a cub in that same hut.]
  question: It must mean a lot to you, then?
  replies: |
    weak stance It mattered, in its way. I try to keep things in proportion.
    wrong stance No, not especially.
    wrong nothing I couldn't say for certain.
    wrong prose Eleven scouts came.
    good prose I have led the troop for twelve years. I was a cub in that same hut.
    wrong prose I drive a delivery van for a bakery. The scouts are voluntary.
    wrong prose I am forty-four.
    wrong prose The scout hut held twelve tents, six canoes and the troop flag.
    wrong stance I don't see why I should be asked to.
    wrong stance I didn't set out to do any harm, if that's what you're asking.
- after: ['How long have you been with the scouts, Mr Pugsley?', I have led the troop for twelve years. I was a cub in that same hut.]
  question: ever thought of packing it in
  replies: |
    weak story No. No, I didn't.
    weak nothing No, not that I can remember.
    wrong prose They were kept in a wooden cupboard in the hut.
    wrong prose The scout hut was a timber hut with a felt roof, put up in 1962.
    wrong prose I have led the troop for twelve years. I was a cub in that same hut.
    wrong prose The scout hut held twelve tents, six canoes and the troop flag.
    wrong prose Eleven scouts came.
    wrong stance I go in and out of all sorts of places. It wouldn't mean anything if I had.
    wrong stance I don't stand guard over things every minute. Nobody does.
    wrong stance Neither. You're offering me two ways of having done something I didn't.
- after: ['How long have you been with the scouts, Mr Pugsley?', I have led the troop for twelve years. I was a cub in that same hut.]
  question: What do you do for a living?
  replies: |
    good prose I drive a delivery van for a bakery. The scouts are voluntary.
    wrong nothing Nothing much. Nothing important.
    wrong prose I am still paying the mortgage on a house that I do not live in.
    wrong prose Mrs Tibbs lives opposite the hut and rang the fire brigade.
    wrong prose I am staying at my brother's for now.
    wrong prose I have led the troop for twelve years. I was a cub in that same hut.
    wrong stance Oh, they had their own line of things to see to. I could tell you more about the person than the work.
    wrong stance What comes in, stretched as far as it'll go. Some months it stretches better than others.
    wrong stance A bit of reading, a bit of fresh air. Mostly I catch up on whatever I've let slide.
- after: ['What do you do for a living?', I drive a delivery van for a bakery. The scouts are voluntary.]
  question: What's the vehicle like?
  replies: |
    good prose It is a white Transit with a loaf on the side.
    good prose The van is a white Transit with a loaf on the side.
    weak stance Nothing out of the ordinary. I'm no good at descriptions.
    wrong nothing I don't know much about it.
    wrong prose I drive a delivery van for a bakery. The scouts are voluntary.
    wrong prose The scout hut was rewired two years ago and passed its test.
    wrong prose The scout hut is insured for sixty thousand pounds, payable to the district.
    wrong prose The scout hut was a timber hut with a felt roof, put up in 1962.
    wrong stance Nothing you'd make a special trip for. You'd get a better idea in five minutes there than from me.
    wrong stance Solid, plain, and showing its age in places. You could walk past it every day and never look up.
    wrong stance It has its good days and its bad ones. You get used to a place, and then it's hard to picture another.
- after: ['What do you do for a living?', I drive a delivery van for a bakery. The scouts are voluntary.]
  question: Are you managing financially?
  replies: |
    good prose I am still paying the mortgage on a house that I do not live in.
    weak nothing No, I don't think so.
    wrong prose I drive a delivery van for a bakery. The scouts are voluntary.
    wrong prose The roof fund took three years of jumble sales and sponsored walks.
    wrong prose The scout hut is insured for sixty thousand pounds, payable to the district.
    wrong prose I am staying at my brother's for now.
    good stance I try to keep on top of it. Some months go better than others.
    wrong stance People find the money for what they want, and go without elsewhere.
    wrong stance I like a nice thing as much as anyone. I wouldn't call it extravagance.
- after: ['What do you do for a living?', I drive a delivery van for a bakery. The scouts are voluntary.]
  question: Which bakery?
  replies: |
    wrong nothing Nothing much. Nothing important.
    wrong prose I drive a delivery van for a bakery. The scouts are voluntary.
    wrong prose It is a white Transit with a loaf on the side.
    wrong prose They were kept in a wooden cupboard in the hut.
    wrong prose There was one smoke alarm and no camera.
    wrong prose The roof fund took three years of jumble sales and sponsored walks.
    wrong stance An ordinary sort of place, like a dozen others. I know it by the door more than the name over it.
    wrong stance One within easy reach. I could show you quicker than I could describe it.
    wrong stance Go by what I told you last. If I put it badly before, I'm sorry for the muddle.
- after: ['What do you do for a living?', I drive a delivery van for a bakery. The scouts are voluntary.]
  question: do you take the van home
  replies: |
    weak nothing No, I don't think so.
    wrong prose I drive a delivery van for a bakery. The scouts are voluntary.
    wrong prose It is a white Transit with a loaf on the side.
    wrong prose I am staying at my brother's for now.
    wrong prose The parish owns the land. A builder asked about it last spring.
    wrong prose My brother was on nights.
    wrong story I watched a film.
    wrong stance The worry comes home with me, mostly. I try to leave the rest where it belongs.
    wrong stance I'll show you what I can, if you think it would help.
    wrong stance There are ups and downs. I don't suppose my home life's very different from other people's.
- after: ['What do you do for a living?', I drive a delivery van for a bakery. The scouts are voluntary.]
  question: Tell me about Sunday.
  replies: |
    good story I was in the country park from about noon until 5 pm, leading a hike, and then I tidied up in the scout hut. After that I went to the chip shop and had fish and chips. Then I went to Huw's flat and watched a film. After that I was waiting in the scout hut until 1 am.
    wrong prose Eleven scouts came. One lost a boot in the bog.
    wrong nothing I can't think of any more. Sorry.
    wrong prose I drive a delivery van for a bakery. The scouts are voluntary.
    wrong prose My brother was on nights.
    wrong prose I made one tea last two hours and rang the twins to say goodnight.
    wrong prose Eleven scouts came.
    wrong prose Cubs meet on Wednesdays and scouts on Fridays. There are thirty-four children in all.
    wrong story I waited for a while.
    wrong story I tidied up.
    wrong stance I get up, see to whatever needs doing, eat when I can and go to bed tired. One day's much like the next.
    wrong stance Marriage is never quite what it looks like from outside. There are good stretches, and others you just get through.
    wrong stance Well, they never sat me down and went through the figures. You can't always tell from the outside.
- after: [Tell me about Sunday., 'I was in the country park from about noon until 5 pm, leading a hike, and then I tidied up in the scout hut. After that I went to the chip shop and had fish and chips. Then I went to Huw''s flat and watched a film. After that I was waiting in the scout hut until 1 am.']
  question: Any mishaps on the walk?
  replies: |
    good prose One lost a boot in the bog.
    weak nothing Nothing, really.
    wrong prose Eleven scouts came.
    wrong prose The roof fell in at eleven.
    wrong prose I made one tea last two hours and rang the twins to say goodnight.
    wrong prose My brother was on nights.
    wrong story I led a hike.
    wrong story I tidied up.
    wrong stance It wasn't behaving as it should. I couldn't give you the proper name for the trouble.
    wrong stance Enough to keep honest people out. I don't suppose anybody gave it much thought before this.
    wrong stance I never checked what they had, and I won't call anyone a thief on a guess.
- after: [Tell me about Sunday., 'I was in the country park from about noon until 5 pm, leading a hike, and then I tidied up in the scout hut. After that I went to the chip shop and had fish and chips. Then I went to Huw''s flat and watched a film. After that I was waiting in the scout hut until 1 am.']
  question: Did you leave anything switched on?
  replies: |
    good prose I hung up the wet coats and turned the heater off at the wall.
    good nothing No, not that I can remember.
    wrong prose My brother was on nights.
    wrong prose One lost a boot in the bog.
    wrong prose Eleven scouts came.
    wrong prose I made one tea last two hours and rang the twins to say goodnight.
    wrong story I waited for a while.
    wrong story I had fish and chips.
    wrong stance I don't ask leave for every little thing. Nobody would get anything done.
    wrong stance My head's clear, if that's what's worrying you. It's tiredness you're looking at.
    wrong stance The usual odds and ends. Nothing I'd add to what I've told you.
- after: [Tell me about Sunday., 'I was in the country park from about noon until 5 pm, leading a hike, and then I tidied up in the scout hut. After that I went to the chip shop and had fish and chips. Then I went to Huw''s flat and watched a film. After that I was waiting in the scout hut until 1 am.']
  question: Waiting in the hut?
  replies: |
    weak story Yes, I waited for a while.
    wrong prose The roof fell in at eleven.
    wrong nothing I wouldn't say that, exactly.
    wrong prose A fireman brought out the brass bell.
    wrong prose It was a timber hut with a felt roof, put up in 1962.
    wrong prose There was one smoke alarm and no camera.
    wrong prose It held twelve tents, six canoes and the troop flag.
    wrong story I waited for a while.
    wrong story I tidied up.
    wrong stance I expect word has got round by now. It generally does.
    wrong stance They didn't give me a list of their engagements.
    wrong stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
- after: [Tell me about Sunday., 'I was in the country park from about noon until 5 pm, leading a hike, and then I tidied up in the scout hut. After that I went to the chip shop and had fish and chips. Then I went to Huw''s flat and watched a film. After that I was waiting in the scout hut until 1 am.']
  question: who told you it was burning
  replies: |
    wrong stance I couldn't tell you who. It was just something I picked up.
    weak nothing I couldn't tell you who.
    wrong prose One lost a boot in the bog.
    wrong prose Eleven scouts came.
    wrong prose There was one smoke alarm and no camera.
    wrong prose I hung up the wet coats and turned the heater off at the wall.
    wrong prose A fireman brought out the brass bell.
    wrong story I led a hike.
    wrong stance It's the sort of thing one picks up. I wouldn't like to pin it on any one person.
    wrong stance Nobody's put me up to any crime. I'd have sent them packing.
    weak stance Word of a thing like that gets round by itself. It's the news I remember, more than the telling.
- after: [Tell me about Sunday., 'I was in the country park from about noon until 5 pm, leading a hike, and then I tidied up in the scout hut. After that I went to the chip shop and had fish and chips. Then I went to Huw''s flat and watched a film. After that I was waiting in the scout hut until 1 am.']
  question: What was kept in the hut?
  replies: |
    good prose It held twelve tents, six canoes and the troop flag.
    wrong nothing Nothing, really.
    wrong prose They were kept in a wooden cupboard in the hut.
    wrong prose It was a timber hut with a felt roof, put up in 1962.
    wrong prose There was one smoke alarm and no camera.
    wrong prose It was rewired two years ago and passed its test.
    wrong story I waited for a while.
    wrong story I tidied up.
    weak stance A mixture. Things that are needed now and then, and things nobody's had the heart to throw out.
    weak stance Odds and ends, so far as I know. I never took an inventory.
    wrong stance I can't see inside their head. People do things for money or out of hurt, as a rule, but I'd be guessing.
- after: ['What was kept in the hut?', 'It held twelve tents, six canoes and the troop flag.']
  question: Was any fuel stored there?
  replies: |
    good story No, not that I know of.
    weak nothing I'm not sure, sorry.
    wrong prose Two engines came.
    wrong prose The roof fell in at eleven.
    wrong prose It held twelve tents, six canoes and the troop flag.
    wrong prose I hung up the wet coats and turned the heater off at the wall.
    wrong prose A fireman brought out the brass bell.
    wrong story I had fish and chips.
    wrong story I led a hike.
    wrong stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
    weak stance I wasn't taking stock, so I wouldn't swear to it.
    wrong stance The odd niggle, as with anything that's had some use. Nothing that had me worried.
- after: ['What was kept in the hut?', 'It held twelve tents, six canoes and the troop flag.']
  question: Where did the group's paperwork live?
  replies: |
    good prose They were kept in a wooden cupboard in the hut.
    weak nothing I really don't know.
    wrong prose It held twelve tents, six canoes and the troop flag.
    wrong prose Eleven scouts came.
    wrong prose The parish owns the land. A builder asked about it last spring.
    wrong prose It was a timber hut with a felt roof, put up in 1962.
    wrong prose Cubs meet on Wednesdays and scouts on Fridays. There are thirty-four children in all.
    wrong story I waited for a while in the scout hut.
    wrong story I tidied up in the scout hut.
    wrong stance In its usual place, when people remember to put it back. There's nothing clever about it.
    wrong stance At the address you'll have in your papers. I never heard of them having another.
    weak stance In among the other papers, if it's been kept. Your people are welcome to look.
- after: ['What was kept in the hut?', 'It held twelve tents, six canoes and the troop flag.']
  question: What was all that worth?
  replies: |
    wrong prose The roofer quoted thirteen thousand pounds.
    weak nothing I don't remember the figure.
    wrong prose It held twelve tents, six canoes and the troop flag.
    wrong prose I locked up at six.
    wrong prose The roof fell in at eleven.
    wrong prose Eleven scouts came.
    wrong story I had fish and chips.
    wrong story I waited for a while.
    weak stance Whatever someone would give for it. I'm not the one to put a price on it.
    wrong stance About what you'd expect for such a thing. It was no bargain.
    weak stance I never made a proper count, and I'd not like to give you a wrong one.
- after: ['What was kept in the hut?', 'It held twelve tents, six canoes and the troop flag.']
  question: had anything been moved out beforehand
  replies: |
    weak stance Nothing I could add for you. I wasn't going about with an eye for clues.
    weak nothing I'm not sure, sorry.
    wrong prose The roof fell in at eleven.
    wrong prose I locked up at six.
    wrong prose I hung up the wet coats and turned the heater off at the wall.
    wrong prose It was a timber hut with a felt roof, put up in 1962.
    wrong prose There was one smoke alarm and no camera.
    wrong story I led a hike.
    wrong story I waited for a while.
    weak stance Nothing more that caught my eye. Your people will have had a closer look than I did.
    weak stance Nothing that made me stop and look. I wasn't going about with my eyes on the floor.
- after: ['What was kept in the hut?', 'It held twelve tents, six canoes and the troop flag.']
  question: Could it have been an electrical fault?
  replies: |
    wrong stance I've never had cause to try.
    weak nothing No, I don't think so.
    wrong prose The roof fell in at eleven.
    good prose It was rewired two years ago and passed its test.
    wrong prose There was one smoke alarm and no camera.
    wrong prose Two engines came.
    wrong prose I hung up the wet coats and turned the heater off at the wall.
    wrong story I led a hike.
    wrong story I waited for a while.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
    wrong stance I'd like to think so. You're better placed to judge than I am.
    wrong stance The odd niggle, as with anything that's had some use. Nothing that had me worried.
- after: ['Could it have been an electrical fault?', I've never had cause to try.]
  question: When were the electrics last looked at?
  replies: |
    good prose The scout hut was rewired two years ago and passed its test.
    weak nothing I don't know. Sorry.
    wrong prose Two engines came.
    wrong prose I hung up the wet coats and turned the heater off at the wall.
    wrong prose The roof fell in at eleven.
    wrong prose There was one smoke alarm and no camera.
    wrong story I led a hike on Sunday, from noon until 5 pm.
    wrong story I waited for a while from 10:30 pm on Sunday until 1 am today.
    weak stance Not so long ago that it was worrying me. It gets seen to when it needs it.
    wrong stance I don't keep a record of my comings and goings. I'd sooner not give you a day and be caught out by it.
    wrong stance If you mean something I shouldn't have, I don't accept there was a first time.
- after: ['Could it have been an electrical fault?', I've never had cause to try.]
  question: Could the heating have been left running?
  replies: |
    good prose I hung up the wet coats and turned the heater off at the wall.
    weak nothing I'm not sure, sorry.
    wrong prose The roof fell in at eleven.
    wrong prose A fireman brought out the brass bell.
    wrong prose Two engines came.
    wrong prose I locked up at six.
    wrong story I led a hike.
    wrong story I waited for a while.
    wrong stance I don't stand guard over things every minute. Nobody does.
    weak stance I've no reason to think so. It'd make a handy excuse, but I won't claim it.
    wrong stance The odd niggle, as with anything that's had some use. Nothing that had me worried.
- after: ['Could it have been an electrical fault?', I've never had cause to try.]
  question: Try what?
  replies: |
    wrong nothing Nothing, really.
    wrong prose I locked up at six.
    wrong prose I hung up the wet coats and turned the heater off at the wall.
    wrong prose Two engines came.
    wrong prose The roof fell in at eleven.
    wrong prose A fireman brought out the brass bell.
    wrong story I waited for a while.
    wrong story I tidied up.
    wrong stance No more than I said. There's nothing tucked away behind it.
    wrong stance A bit of my time, mainly. There was no more to it than I've said.
    wrong stance I'm poor at describing people. Nobody you'd turn round to stare at, though I'd know them again.
- after: ['Could it have been an electrical fault?', I've never had cause to try., 'Try what?']
  question: I'm asking about the cause.
  replies: |
    wrong prose Eleven scouts came. One lost a boot in the bog.
    wrong nothing There isn't any more to it, honestly.
    wrong prose I locked up at six.
    wrong prose I have asked three times when the roofer is coming. There is always some reason.
    wrong prose The roof fell in at eleven.
    wrong prose Two engines came.
    weak prose I hung up the wet coats and turned the heater off at the wall.
    wrong story I watched a film.
    wrong story I waited for a while.
- after: ['Could it have been an electrical fault?', I've never had cause to try.]
  question: did the fuses ever blow
  replies: |
    good story No, not that I know of.
    weak nothing I'm not sure, sorry.
    wrong prose Two engines came.
    wrong prose The roof fell in at eleven.
    wrong prose I hung up the wet coats and turned the heater off at the wall.
    wrong prose A fireman brought out the brass bell.
    wrong prose I locked up at six.
    wrong story I watched a film.
    wrong story I waited for a while.
    wrong stance I may have, in the ordinary way. I'd have had no reason to make a note of it.
    wrong stance Not in any depth. I only ever got what they chose to tell.
    wrong stance I dare say they had their differences. I didn't keep the score.
- after: ['Could it have been an electrical fault?', I've never had cause to try.]
  question: Where do you live?
  replies: |
    good prose I am staying at my brother's for now.
    weak stance You have my address with my particulars. I'm not hard to find.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I am still paying the mortgage on a house that I do not live in.
    wrong prose Mrs Tibbs lives opposite the hut and rang the fire brigade.
    wrong prose I locked up at six.
    wrong prose I hung up the wet coats and turned the heater off at the wall.
    wrong prose The roof fell in at eleven.
    wrong story I had fish and chips at the chip shop.
    wrong story I watched a film at Huw's flat.
    wrong stance In its usual place, when people remember to put it back. There's nothing clever about it.
    wrong stance At the address you'll have in your papers. I never heard of them having another.
- after: ['Where do you live?', I am staying at my brother's for now.]
  question: What does he do for work?
  replies: |
    wrong nothing Nothing, really.
    good prose Huw is the elder Pugsley brother. He works nights at the hospital.
    weak prose My brother was on nights.
    wrong prose Gavin had a fish restaurant, which closed in August.
    wrong prose I locked up at six.
    wrong prose The roof fell in at eleven.
    wrong story I watched a film.
    wrong story I tidied up.
    wrong stance Well, he never sat me down and went through the figures. You can't always tell from the outside.
    wrong stance I'd say he knew his business well enough. We might not have gone about things the same way.
    wrong stance Nothing he ever tried to get me keen on. I left him to it.
- after: ['Where do you live?', I am staying at my brother's for now.]
  question: Why aren't you with your wife?
  replies: |
    wrong stance I didn't think. I should have, shouldn't I?
    wrong nothing That's all, really.
    good prose My wife Carys and I separated in September. We have twin girls of ten.
    wrong prose I locked up at six.
    wrong prose I made one tea last two hours and rang the twins to say goodnight.
    wrong prose Two engines came.
    wrong prose My brother was on nights.
    wrong story I tidied up.
    wrong story I watched a film.
    wrong stance It didn't strike me that they needed looking after. It's easy to be wise now.
    wrong stance I wasn't sure how they would take it, and there never seemed a good moment.
    wrong stance Talking's easy to recommend. I didn't think it would change much.
- after: ['Where do you live?', I am staying at my brother's for now., 'For now?']
  question: Since when?
  replies: |
    wrong story That was from noon on Sunday until 1 am today.
    wrong prose The roof fell in at eleven.
    wrong nothing I didn't look at the time.
    wrong prose I locked up at six.
    wrong prose I hung up the wet coats and turned the heater off at the wall.
    wrong prose Two engines came.
    wrong prose My brother was on nights.
    wrong story I waited for a while from 10:30 pm on Sunday until 1 am today.
    wrong story I watched a film on Sunday, from 9 pm until 10:30 pm.
    weak stance A fair while. Long enough that I've stopped thinking of it as new.
    weak stance It's hard to say where a thing like that begins. You only notice once it's become the way things are.
    wrong stance I couldn't give you the day. Things take their knocks, and you notice afterwards.
- after: ['Where do you live?', I am staying at my brother's for now.]
  question: whats the address
  replies: |
    wrong nothing Sorry, I don't know what that is.
    wrong prose I locked up at six.
    wrong prose I hung up the wet coats and turned the heater off at the wall.
    wrong prose I am staying at my brother's for now.
    wrong prose The roof fell in at eleven.
    wrong prose The parish owns the land. A builder asked about it last spring.
    wrong story I tidied up.
    wrong story I waited for a while.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
    wrong stance One of the common ones. I don't pay much heed to the name on things.
    wrong stance Odds and ends, so far as I know. I never took an inventory.
- after: ['Where do you live?', I am staying at my brother's for now.]
  question: Do you have a family?
  replies: |
    good prose Yes, my wife Carys and I separated in September. We have twin girls of ten.
    wrong stance We're like most families, I suppose. Closer at some times than others.
    wrong nothing No.
    wrong prose My brother was on nights.
    wrong prose I am staying at my brother's for now.
    wrong prose I locked up at six.
    wrong prose I made one tea last two hours and rang the twins to say goodnight.
    wrong story I watched a film.
    wrong story I waited for a while.
    wrong stance Everyone comes from somebody. I'd sooner my family tree wasn't shaken over this.
    wrong stance I don't take every worry home and lay it on the table.
- after: ['Do you have a family?', 'Yes, my wife Carys and I separated in September. We have twin girls of ten.']
  question: Who's paying for the old home?
  replies: |
    good prose I am still paying the mortgage on a house that I do not live in.
    wrong stance It got settled one way or another. I don't remember any fuss about whose pocket it came from.
    wrong nothing I don't know. Sorry.
    wrong prose It was an old war film.
    wrong prose My brother was on nights.
    wrong prose My wife Carys and I separated in September. We have twin girls of ten.
    wrong prose The parish owns the land. A builder asked about it last spring.
    wrong story I waited for a while.
    wrong story I tidied up.
    wrong stance Nobody's put me up to any crime. I'd have sent them packing.
    wrong stance Somebody kind, I hope. It's been on my mind.
- after: ['Do you have a family?', 'Yes, my wife Carys and I separated in September. We have twin girls of ten.']
  question: Did you speak to your daughters that day?
  replies: |
    weak story No, I didn't.
    wrong stance Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.
    wrong nothing No, I don't think so.
    wrong prose My wife Carys and I separated in September. We have twin girls of ten.
    wrong prose I locked up at six.
    good prose I made one tea last two hours and rang the twins to say goodnight.
    wrong prose The roof fell in at eleven.
    wrong prose Cubs meet on Wednesdays and scouts on Fridays. There are thirty-four children in all.
    wrong story I had fish and chips.
    wrong story I led a hike.
    wrong stance One picks things up here and there. I wouldn't pin it on any one conversation.
    wrong stance If I did, it was in the ordinary way. I'm no great one for calls and messages.
- after: ['Do you have a family?', 'Yes, my wife Carys and I separated in September. We have twin girls of ten.']
  question: Whose decision was that?
  replies: |
    wrong prose I made one tea last two hours and rang the twins to say goodnight.
    good stance It was less decided than drifted into. That's how most things get settled.
    wrong nothing I couldn't tell you who.
    wrong prose I locked up at six.
    wrong prose The roof fell in at eleven.
    wrong prose I hung up the wet coats and turned the heater off at the wall.
    wrong prose Two engines came.
    wrong prose A fireman brought out the brass bell.
    wrong story I waited for a while.
    wrong story I tidied up.
    wrong stance I wouldn't like to swear to who owns it, strictly speaking. I've never seen it written down.
    wrong stance I don't know that anyone sat down and thought it up. One thing leads to another.
- after: ['Do you have a family?', 'Yes, my wife Carys and I separated in September. We have twin girls of ten.']
  question: how often do you see them
  replies: |
    weak stance It's varied. As often as things have thrown us together.
    weak stance Now and then. I don't keep to a routine.
    wrong nothing I couldn't put a number on it.
    wrong prose Cubs meet on Wednesdays and scouts on Fridays. There are thirty-four children in all.
    wrong prose I locked up at six.
    wrong prose My brother was on nights.
    wrong prose My wife Carys and I separated in September. We have twin girls of ten.
    wrong prose Two engines came.
    wrong story I watched a film.
    wrong story I led a hike.
    weak stance Now and then, as it suits. I don't keep to a rule.
    weak stance Whenever I've a need to. Some weeks more than others.
- after: ['Do you have a family?', 'Yes, my wife Carys and I separated in September. We have twin girls of ten.']
  question: Where were you at 9:45 on Sunday night?
  replies: |
    good story I was at Huw's flat.
    wrong nothing I couldn't tell you exactly where.
    wrong prose My brother was on nights.
    wrong prose The roof fell in at eleven.
    wrong prose My wife Carys and I separated in September. We have twin girls of ten.
    wrong prose There was one smoke alarm and no camera.
    wrong prose I made one tea last two hours and rang the twins to say goodnight.
    good story I watched a film at Huw's flat.
    wrong story I waited for a while in the scout hut.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
    wrong stance I wasn't keeping track of their movements. I'd not like to place them anywhere on a guess.
- after: ['Where were you at 9:45 on Sunday night?', I was at Huw's flat.]
  question: What was on the telly?
  replies: |
    good prose It was an old war film.
    good made_up A western.
    weak stance Something light, with a lot of talking. It was more company than entertainment.
    wrong nothing Nothing, really.
    wrong prose My brother was on nights.
    wrong prose The yard is a patch of gravel behind the hut, hidden by a hedge.
    wrong prose Huw is the elder Pugsley brother. He works nights at the hospital.
    wrong prose There was one smoke alarm and no camera.
    weak story I watched a film.
    wrong stance Odds and ends, so far as I know. I never took an inventory.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
- after: ['Where were you at 9:45 on Sunday night?', I was at Huw's flat.]
  question: Was your brother in with you?
  replies: |
    good story No, I was alone.
    wrong stance There was nothing to be in on, for him or for me.
    wrong nothing I don't think so, but I don't really know.
    wrong prose Yes, my brother was on nights.
    wrong prose He is the elder Pugsley brother. He works nights at the hospital.
    wrong prose I am staying at my brother's for now.
    wrong prose I have led the troop for twelve years. I was a cub in that same hut.
    wrong prose It was an old war film.
    wrong story I watched a film.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
    wrong stance No, not unless I've said so. I don't need an escort, as a rule.
    wrong stance He may have felt that way. I wouldn't like to put words in his mouth.
- after: ['Where were you at 9:45 on Sunday night?', I was at Huw's flat.]
  question: Then why was your van behind the hut?
  replies: |
    wrong story Yes, I was there at 5 pm and that night.
    wrong nothing I can't think of any more. Sorry.
    wrong prose It was a timber hut with a felt roof, put up in 1962.
    wrong prose There was one smoke alarm and no camera.
    wrong prose The yard is a patch of gravel behind the hut, hidden by a hedge.
    wrong prose It was rewired two years ago and passed its test.
    wrong prose The roof fell in at eleven.
    wrong story I waited for a while.
    wrong story I tidied up.
    wrong stance You make out more than you'd think. I've given you my impression, and I call it no more than that.
    wrong stance I mind my own business. Until today I'd always heard that called a virtue.
    wrong stance The last you know of, perhaps. That's not quite the same thing.
- after: ['Where were you at 9:45 on Sunday night?', I was at Huw's flat.]
  question: what time did you get there
  replies: |
    good story I got there at 9 pm.
    weak stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
    weak nothing I didn't look at the time.
    wrong prose I have asked three times when the roofer is coming. There is always some reason.
    wrong prose My brother was on nights.
    wrong prose The roof fell in at eleven.
    wrong prose It was an old war film.
    wrong prose The scout hut was a timber hut with a felt roof, put up in 1962.
    weak story I watched a film on Sunday, from 9 pm until 10:30 pm.
    wrong stance About my usual time, near enough. I'm never at my sharpest first thing.
    wrong stance I wasn't clocking them in. Any time I gave you would be a guess.
- after: ['Where were you at 9:45 on Sunday night?', I was at Huw's flat.]
  question: What was the film?
  replies: |
    good prose It was an old war film.
    good made_up A western.
    weak stance One of those where you can see the ending coming from the start. The title went the same way as the plot.
    wrong nothing Nothing, really.
    wrong prose My brother was on nights.
    wrong prose There was one smoke alarm and no camera.
    wrong prose The roof fell in at eleven.
    wrong prose One lost a boot in the bog.
    wrong story I watched a film.
    weak stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
    wrong stance Odds and ends, so far as I know. I never took an inventory.
- after: ['What was the film?', It was an old war film.]
  question: Did you have anybody for company?
  replies: |
    wrong stance No. There was nothing to be in on.
    weak nothing No, not that I can remember.
    good prose My brother was on nights.
    wrong prose It was an old war film.
    wrong prose I drive a delivery van for a bakery. The scouts are voluntary.
    wrong prose I have led the troop for twelve years. I was a cub in that same hut.
    wrong prose Gavin had a fish restaurant, which closed in August.
    wrong story I watched a film.
    wrong stance I can't put anyone with them beyond what I've told you.
    wrong stance I've done nothing for anybody to find out.
    wrong stance I dare say I've put a few backs up. I'd hate to think anyone wished me real harm.
- after: ['What was the film?', It was an old war film.]
  question: Where did you get your supper?
  replies: |
    weak stance Nowhere fancy. I eat wherever's nearest when I notice I'm hungry.
    wrong nothing I couldn't tell you exactly where.
    wrong prose My brother was on nights.
    wrong prose It was an old war film.
    wrong prose They were kept in a wooden cupboard in the hut.
    wrong prose I made one tea last two hours and rang the twins to say goodnight.
    wrong prose A fireman brought out the brass bell.
    wrong story I watched a film at Huw's flat.
    wrong stance Anything I've got, I came by in the ordinary way. There's no story to it.
    wrong stance Nowhere out of the way. What I buy, I buy where anyone would.
- after: ['What was the film?', It was an old war film.]
  question: What was it called?
  replies: |
    weak nothing I'm not sure. I wish I knew.
    weak prose It was an old war film.
    wrong prose My brother was on nights.
    wrong prose There was one smoke alarm and no camera.
    wrong prose The scout hut was a timber hut with a felt roof, put up in 1962.
    wrong prose A fireman brought out the brass bell.
    wrong story I watched a film.
    wrong stance I've no name for them beyond any I've given you. We were never on those terms.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
    wrong stance Odds and ends, so far as I know. I never took an inventory.
- after: ['What was the film?', It was an old war film.]
  question: how did it end
  replies: |
    wrong stance There could be a dozen harmless ways. It's for you to show it wasn't one of them.
    weak nothing In the ordinary way. There was nothing to it.
    wrong prose My brother was on nights.
    wrong prose It was an old war film.
    wrong prose One lost a boot in the bog.
    wrong prose I locked up at six.
    wrong prose I made one tea last two hours and rang the twins to say goodnight.
    wrong story I watched a film.
    wrong stance I don't come by things in any underhand way.
    wrong stance I've had no scheme to see the end of.
- after: ['What was the film?', It was an old war film.]
  question: Who is Huw?
  replies: |
    good prose He is the elder Pugsley brother. He works nights at the hospital.
    wrong nothing I don't know much about it.
    wrong prose It was an old war film.
    weak prose My brother was on nights.
    wrong prose Mr Okonedo is the new district auditor. He used to be a tax inspector.
    wrong prose Gavin is the Stallards' only son. He is thirty-nine.
    wrong story I watched a film.
    wrong stance Going about his own business, for all I could tell. I didn't ask him to account for it.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of his own.
    wrong stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
- after: ['Who is Huw?', He is the elder Pugsley brother. He works nights at the hospital.]
  question: What's round the back of the hut?
  replies: |
    good prose The yard is a patch of gravel behind the hut, hidden by a hedge.
    wrong nothing Nothing, really.
    wrong prose The scout hut was a timber hut with a felt roof, put up in 1962.
    wrong prose The scout hut was rewired two years ago and passed its test.
    wrong prose The parish owns the land. A builder asked about it last spring.
    wrong prose Cubs meet on Wednesdays and scouts on Fridays. There are thirty-four children in all.
    wrong story I watched a film.
    wrong story I waited for a while.
    wrong stance The junk that collects in any vehicle. Rags, odds and ends, things that never get taken indoors.
    wrong stance Like most places. People know each other by sight, and news gets round faster than you'd want.
    wrong stance A mixture. Things that are needed now and then, and things nobody's had the heart to throw out.
- after: ['Who is Huw?', He is the elder Pugsley brother. He works nights at the hospital.]
  question: Who lives nearest to the scene?
  replies: |
    wrong prose I am staying at my brother's for now.
    wrong nothing I couldn't tell you who.
    wrong prose My brother was on nights.
    good prose Mrs Tibbs lives opposite the hut and rang the fire brigade.
    wrong prose He is the elder Pugsley brother. He works nights at the hospital.
    wrong prose Maureen Stallard does our books. I see her at committee once a month.
    wrong story I watched a film.
    wrong stance Whoever was first to go that way, poor soul. It's not a thing I'd wish on anybody.
    wrong stance I couldn't say who was last. Nobody knows it's the last time when it's happening.
    wrong stance Nobody out of the ordinary rings me. It's people wanting something, mostly.
- after: ['Who is Huw?', He is the elder Pugsley brother. He works nights at the hospital.]
  question: So he can't vouch for you?
  replies: |
    good inference No, I was by myself. That's bad, isn't it?
    wrong nothing I don't know, sorry. Could you ask him?
    wrong nothing I'm not sure, sorry.
    weak prose He is the elder Pugsley brother. He works nights at the hospital.
    good prose My brother was on nights.
    wrong prose Gavin is the Stallards' only son. He is thirty-nine.
    wrong prose Mr Okonedo was to go through the books on Tuesday.
    wrong prose Gavin had a fish restaurant, which closed in August.
    wrong story I watched a film.
    wrong stance You make it sound as though I did something worse instead. I didn't.
    wrong stance Only that I'm sorry any of this happened.
    wrong stance I don't want anyone blamed for something they didn't do, myself included.
- after: ['Who is Huw?', He is the elder Pugsley brother. He works nights at the hospital.]
  question: do you have a key to his flat
  replies: |
    weak stance I can get in where I've a reason to be. I don't collect ways in for the fun of it.
    weak stance No, I don't.
    wrong prose My brother was on nights.
    wrong prose Gavin is the Stallards' only son. He is thirty-nine.
    wrong prose He is the elder Pugsley brother. He works nights at the hospital.
    good prose I am staying at my brother's for now.
    wrong prose Gavin had a fish restaurant, which closed in August.
    wrong story I watched a film.
    wrong stance Not through me. Whether they had some way in of their own, I never asked.
    wrong stance I'm not a great one for entertaining. I wouldn't make anything of who's crossed my doorstep.
- after: [Show the sleeping bag, 'Oh God. It''s almost a relief to say it. I was sleeping in my van behind the hut. I have nowhere else and I did not want the parents to know. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: How long have you been without a proper roof?
  replies: |
    wrong prose It has leaked over the kitchen for years.
    weak stance A fair while. Long enough that I've stopped thinking of it as new.
    weak stance A good while now. I couldn't give you the exact date.
    wrong prose The roof fell in at eleven.
    wrong prose I have asked three times when the roofer is coming. There is always some reason.
    wrong prose The scout hut was a timber hut with a felt roof, put up in 1962.
    wrong prose The roofer quoted thirteen thousand pounds.
    wrong stance You're taking it that I have. I don't accept that.
    wrong stance Long enough to know the work backwards. It doesn't feel so long until somebody asks.
- after: [Show the sleeping bag, 'Oh God. It''s almost a relief to say it. I was sleeping in my van behind the hut. I have nowhere else and I did not want the parents to know. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: Did any vehicle come or go?
  replies: |
    weak prose Two engines came.
    weak nothing I'm not sure, sorry.
    good prose I saw a small car leave with no lights.
    wrong prose The van is a white Transit with a loaf on the side.
    wrong prose Yes, I was sleeping in my van behind the hut.
    wrong prose Yes, I have been living in my van behind the hut since October.
    wrong stance One word led to another, the way it does. I wouldn't make much of who spoke first.
    wrong stance I went the way I generally do. It wasn't an expedition.
    wrong stance Nobody else that I noticed. I wasn't keeping a register, mind.
- after: [Show the sleeping bag, 'Oh God. It''s almost a relief to say it. I was sleeping in my van behind the hut. I have nowhere else and I did not want the parents to know. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: So you were yards away when it started?
  replies: |
    wrong nothing No, I don't think so.
    wrong prose I saw a small car leave with no lights.
    wrong prose It is a patch of gravel behind the hut, hidden by a hedge.
    wrong prose A dog baying woke me.
    good prose I was sleeping in my van behind the hut.
    wrong prose I tried the garden hose but it was too late.
    wrong stance I wasn't taking stock, so I wouldn't swear to it.
    wrong stance I took things as I found them. I didn't go round making an inspection first.
    wrong stance When I say I saw a thing, I saw it. If I haven't said so, don't write it down that way.
- after: [Show the sleeping bag, 'Oh God. It''s almost a relief to say it. I was sleeping in my van behind the hut. I have nowhere else and I did not want the parents to know. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: why not really stay with huw
  replies: |
    wrong stance I didn't think. I should have, shouldn't I?
    wrong story I never stayed with him.
    wrong nothing I can't think of any more. Sorry.
    wrong prose He is the elder Pugsley brother. He works nights at the hospital.
    wrong prose A dog baying woke me.
    wrong prose I had nowhere else to go.
    wrong prose I saw a small car leave with no lights.
    wrong prose My wife Carys and I separated in September. We have twin girls of ten.
    wrong stance You get used to how things are. It always looks simpler from outside.
    wrong stance Leaving sounds simple from outside. It's a whole life you'd be pulling up.
    wrong stance That's easier said than done. It means a scene, and I kept hoping things would right themselves.
- after: [Show the sleeping bag, 'Oh God. It''s almost a relief to say it. I was sleeping in my van behind the hut. I have nowhere else and I did not want the parents to know. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: What woke you up?
  replies: |
    good prose A dog baying woke me.
    wrong stance Nothing that I took any notice of.
    wrong nothing Nothing, really.
    wrong prose I saw a small car leave with no lights.
    wrong prose I was sleeping in my van behind the hut.
    wrong prose I tried the garden hose but it was too late.
    wrong prose I have nowhere else and I did not want the parents to know.
    wrong stance Only the ordinary run of things. I like to be ahead of myself, and I seldom am.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance If I clean a thing, it's because it's dirty. Everyday muck, nothing worse.
- after: ['What woke you up?', A dog baying woke me.]
  question: Did you catch sight of anyone making off?
  replies: |
    weak stance No, I didn't see that. Sorry.
    weak nothing No, I don't think so.
    good prose I saw a small car leave with no lights.
    wrong prose I have nowhere else and I did not want the parents to know.
    wrong prose I was sleeping in my van behind the hut.
    wrong prose I tried the garden hose but it was too late.
    wrong prose A dog baying woke me.
    weak stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance I don't stand guard over things every minute. Nobody does.
    wrong stance Nothing I had to crane round. It's more a matter of where I happened to be looking.
- after: ['What woke you up?', A dog baying woke me.]
  question: Did you have a go at the flames yourself?
  replies: |
    weak nothing No, I didn't.
    wrong prose I saw a small car leave with no lights.
    good prose I tried the garden hose but it was too late.
    wrong prose A dog baying woke me.
    wrong prose I had nowhere else to go.
    wrong prose I was sleeping in my van behind the hut.
    wrong stance I'm slow at putting things behind me. I'm working at it.
    wrong stance I don't carry more than I need. It's mostly just what anyone has about them.
    wrong stance That's putting it strongly. People get under your skin at times, that's all.
- after: ['What woke you up?', A dog baying woke me.]
  question: Whose dog?
  replies: |
    wrong stance I don't keep any animals.
    good nothing I'm not sure. I wish I knew.
    wrong prose A dog baying woke me.
    wrong prose I saw a small car leave with no lights.
    wrong prose I was sleeping in my van behind the hut.
    wrong prose I have nowhere else and I did not want the parents to know.
    wrong prose I tried the garden hose but it was too late.
    wrong stance I wouldn't like to swear to who owns it, strictly speaking. I've never seen it written down.
    wrong stance Anybody's who has had cause to touch it, I should think. That needn't mean any harm.
    wrong stance If I use a thing, it's mine or I've leave to.
- after: ['What woke you up?', A dog baying woke me.]
  question: what time was that
  replies: |
    wrong story On Sunday, from 9 pm until 10:30 pm.
    good nothing I didn't look at the time.
    wrong prose I saw a small car leave with no lights.
    wrong prose I was sleeping in my van behind the hut.
    wrong prose I tried the garden hose but it was too late.
    wrong prose I have asked three times when the roofer is coming. There is always some reason.
    wrong prose A dog baying woke me.
    good stance I couldn't put a time to anything I saw or heard. Looking at the clock isn't the first thing you think of.
    wrong stance I'm poor with dates, and I'd only give you the wrong one. The days run together.
    weak stance I can't give it to you by the clock. I'd no notion the minutes were going to matter.
- after: ['What woke you up?', A dog baying woke me.]
  question: Why were you sleeping there?
  replies: |
    good story Because I had nowhere else to go.
    good prose I had nowhere else to go.
    wrong story I was asleep.
    wrong nothing It just seemed the best thing at the time.
    wrong prose I was sleeping in my van behind the hut.
    wrong prose I saw a small car leave with no lights.
    wrong prose A dog baying woke me.
    wrong prose I tried the garden hose but it was too late.
    wrong stance I don't drop off easily when there's anything on my mind, and there's usually something.
    wrong stance I was in no hurry, and the time got away from me.
    wrong stance If I go somewhere it's because I've something to see to. It's generally duller than you'd hope.
- after: ['Why were you sleeping there?', Because I had nowhere else to go.]
  question: When did your marriage break down?
  replies: |
    good prose My wife Carys and I separated in September. We have twin girls of ten.
    wrong story I don't know. I didn't see, sorry.
    wrong nothing I really don't know.
    wrong prose I have nowhere else and I did not want the parents to know.
    wrong prose I saw a small car leave with no lights.
    wrong prose I tried the garden hose but it was too late.
    wrong prose I was sleeping in my van behind the hut.
    wrong stance I couldn't give you the day. Things take their knocks, and you notice afterwards.
    wrong stance It ran about as long as those things do. It tailed off more than stopped.
    wrong stance Much the same time every day. Anyone who's about the place gets to know it.
- after: ['Why were you sleeping there?', Because I had nowhere else to go.]
  question: Can you be seen from the road there?
  replies: |
    wrong stance Well enough to be sure of what I've told you.
    weak nothing No, I don't think so.
    wrong prose I saw a small car leave with no lights.
    wrong prose I was sleeping in my van behind the hut.
    good prose It is a patch of gravel behind the hut, hidden by a hedge.
    wrong prose I tried the garden hose but it was too late.
    wrong prose I have nowhere else and I did not want the parents to know.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
    wrong stance Nothing more than I've had cause to mention. I wasn't on the lookout for a fire.
    wrong stance Something loud would carry, I should think. Ordinary talk, not so well.
- after: ['Why were you sleeping there?', Because I had nowhere else to go.]
  question: Who knew that you were there?
  replies: |
    wrong stance Anyone who knows my habits could make a fair guess. I don't announce my comings and goings.
    good stance I couldn't tell you who knew. It wasn't something I talked about.
    weak nothing I couldn't tell you who.
    weak prose I have nowhere else and I did not want the parents to know.
    wrong prose I was sleeping in my van behind the hut.
    wrong prose I saw a small car leave with no lights.
    wrong prose I tried the garden hose but it was too late.
    wrong prose I had nowhere else to go.
    wrong stance Anyone who kept their eyes open, I should think. Those things are never as private as people suppose.
    wrong stance If there'd been company worth mentioning, I'd mention it. I've no name to add.
- after: ['Why were you sleeping there?', Because I had nowhere else to go.]
  question: did you use the hut at night too
  replies: |
    wrong story Yes, I waited for a while in the scout hut from 10:30 pm until 1 am the next morning.
    weak nothing No, I don't think so.
    wrong prose There was one smoke alarm and no camera.
    wrong prose It was a timber hut with a felt roof, put up in 1962.
    wrong prose I was sleeping in my van behind the hut.
    wrong prose The roof fell in at eleven.
    wrong prose I have been living in my van behind the hut since October.
    wrong story I waited for a while.
    wrong story I tidied up.
    wrong stance Nothing I'd call a conversation worth your time. You're free to check, if it's on record.
    wrong stance I've turned my hand to this and that, as most people have. None of it would make a book.
    wrong stance So far as I know. I didn't keep patting my pocket to make sure.
- after: ['Why were you sleeping there?', Because I had nowhere else to go.]
  question: Who called the fire brigade?
  replies: |
    weak story I don't know. I didn't see, sorry.
    weak stance Whoever had their wits about them first. It'll have been noted at the other end.
    weak nothing I really don't know.
    good prose Mrs Tibbs lives opposite the hut and rang the fire brigade.
    wrong prose A fireman brought out the brass bell.
    wrong prose I saw a small car leave with no lights.
    wrong prose I tried the garden hose but it was too late.
    wrong prose There was one smoke alarm and no camera.
    weak stance Your people will have taken the name, surely. I'm only glad somebody did.
    wrong stance Nobody I missed at the time. You notice who's in front of you, not who isn't.
- after: ['Who called the fire brigade?', 'I don''t know. I didn''t see, sorry.']
  question: How many appliances turned out?
  replies: |
    weak nothing I couldn't put a number on it.
    wrong prose I saw a small car leave with no lights.
    wrong prose I tried the garden hose but it was too late.
    good prose Two engines came.
    wrong prose The scout hut was rewired two years ago and passed its test.
    wrong prose I hung up the wet coats and turned the heater off at the wall.
    wrong stance No more than I needed to. I wasn't keeping score of my own comings and goings.
    wrong stance It varies a good deal. Some days it never stops, and others you're watching the door.
    wrong stance Not quite as I'd pictured it. These things seldom do.
- after: ['Who called the fire brigade?', 'I don''t know. I didn''t see, sorry.']
  question: Does the woman across the road get on with you lot?
  replies: |
    weak nothing I'm not sure, sorry.
    wrong prose I saw a small car leave with no lights.
    wrong prose The yard is a patch of gravel behind the hut, hidden by a hedge.
    wrong prose Maureen Stallard does our books. I see her at committee once a month.
    wrong prose Maureen Stallard is very efficient, but she gets sharp if you ask for a receipt.
    wrong prose I tried the garden hose but it was too late.
    wrong stance On the whole we rubbed along, with warmer spells and cooler ones.
    wrong stance It depends who you ask. Nobody suits everyone.
    wrong stance I had enough to be going on with. I generally do.
- after: ['Who called the fire brigade?', 'I don''t know. I didn''t see, sorry.']
  question: Why didn't you ring them yourself?
  replies: |
    wrong stance I didn't know what I'd say to them. So I kept putting it off.
    good stance I didn't think. I should have, shouldn't I?
    wrong nothing That's all, really.
    wrong prose I saw a small car leave with no lights.
    wrong prose I have nowhere else and I did not want the parents to know.
    weak prose I tried the garden hose but it was too late.
    wrong prose I was sleeping in my van behind the hut.
    wrong prose I had nowhere else to go.
    wrong stance You talk as if I'd made off with something. I don't accept that.
    wrong stance Give myself up for what? I've not said I did anything.
- after: ['Who called the fire brigade?', 'I don''t know. I didn''t see, sorry.']
  question: didnt you have your phone
  replies: |
    good made_up Yes, I had my phone, but I wasn't paying it much attention.
    weak stance It's generally somewhere about me. I don't pay it much attention.
    weak nothing No, I didn't.
    wrong prose I saw a small car leave with no lights.
    wrong prose I tried the garden hose but it was too late.
    wrong prose I have nowhere else and I did not want the parents to know.
    wrong prose I was sleeping in my van behind the hut.
    wrong prose The yard is a patch of gravel behind the hut, hidden by a hedge.
    wrong stance No. I don't let it distract me when I've something else to attend to.
    wrong stance Nothing I'd call a conversation worth your time. You're free to check, if it's on record.
- after: ['Who called the fire brigade?', 'I don''t know. I didn''t see, sorry.']
  question: What do you think of Maureen?
  replies: |
    good prose She is very efficient, but she gets sharp if you ask for a receipt.
    weak stance I always took her as I found her. There was good and bad there, as with most of us.
    weak stance I wouldn't want to say anything bad about her.
    wrong nothing Nothing, really.
    weak prose She does our books. I see her at committee once a month.
    wrong prose I heard that Maureen's son has lost his restaurant.
    wrong prose Gavin is the Stallards' only son. He is thirty-nine.
    wrong prose Mrs Tibbs lives opposite the hut and rang the fire brigade.
    wrong stance It depends who you ask. Some always had more time for her than others.
    wrong stance Well, she never spelt it out. Some good and some bad, I should imagine.
- after: ['What do you think of Maureen?', 'She is very efficient, but she gets sharp if you ask for a receipt.']
  question: How often do your paths cross?
  replies: |
    wrong nothing I really don't know.
    wrong prose She is very efficient, but she gets sharp if you ask for a receipt.
    good prose She does our books. I see her at committee once a month.
    wrong prose Eleven scouts came.
    wrong prose I drive a delivery van for a bakery. The scouts are voluntary.
    wrong prose I tried the garden hose but it was too late.
    weak stance As often as I've had reason to. I've never kept count.
    weak stance Now and then, as it suits. I don't keep to a rule.
    wrong stance Whenever I've a need to. Some weeks more than others.
- after: ['What do you think of Maureen?', 'She is very efficient, but she gets sharp if you ask for a receipt.']
  question: Any whispers about her boy?
  replies: |
    good prose I heard that Maureen's son has lost his restaurant.
    weak stance I keep out of gossip. Nothing has come my way.
    weak nothing No, I don't think so.
    wrong prose She does our books. I see her at committee once a month.
    wrong prose She is very efficient, but she gets sharp if you ask for a receipt.
    wrong prose Gavin is the Stallards' only son. He is thirty-nine.
    wrong prose I saw a small car leave with no lights.
    weak stance People talk about him as they do about everyone. I've heard nothing I'd care to pass on as fact.
    wrong stance I can't put anyone with him beyond what I've told you.
    wrong stance Not in any way that stuck. I'd have listened harder if I'd known it would matter.
- after: ['What do you think of Maureen?', 'She is very efficient, but she gets sharp if you ask for a receipt.']
  question: What receipt did you ask for?
  replies: |
    weak nothing Nothing much. Nothing important.
    wrong prose She is very efficient, but she gets sharp if you ask for a receipt.
    wrong prose I saw a small car leave with no lights.
    wrong prose I have asked three times when the roofer is coming. There is always some reason.
    wrong prose There are no copies. It was all done by hand.
    wrong prose I heard that Maureen's son has lost his restaurant.
    wrong stance A bit of my time, mainly. There was no more to it than I've said.
    wrong stance To keep my head above water. It's never anything grander than that.
    wrong stance Something plain and filling. I'm not an adventurous eater.
- after: ['What do you think of Maureen?', 'She is very efficient, but she gets sharp if you ask for a receipt.']
  question: do you think shes on the fiddle
  replies: |
    good nothing I don't think so, but I don't really know.
    weak prose She is very efficient, but she gets sharp if you ask for a receipt.
    wrong prose She does our books. I see her at committee once a month.
    wrong prose Mrs Tibbs lives opposite the hut and rang the fire brigade.
    wrong prose I heard that Maureen's son has lost his restaurant.
    wrong prose Gavin is the Stallards' only son. He is thirty-nine.
    weak stance I wouldn't accuse them on a guess. That's for you to find out.
    wrong stance I never had much cause to doubt them. But anyone can get a thing wrong.
    wrong stance It's hard to think about anything else, just now.
- after: ['What do you think of Maureen?', 'She is very efficient, but she gets sharp if you ask for a receipt.']
  question: Was the hut insured?
  replies: |
    good prose Yes, it is insured for sixty thousand pounds, payable to the district.
    weak stance That would all be in the paperwork. I wouldn't like to quote it from memory.
    weak nothing I couldn't say for certain.
    wrong prose The parish owns the land. A builder asked about it last spring.
    wrong prose It was a timber hut with a felt roof, put up in 1962.
    wrong prose There was one smoke alarm and no camera.
    wrong prose It was rewired two years ago and passed its test.
    wrong story I waited for a while.
    wrong story I tidied up.
    wrong stance Insurers can wait. I've enough questions to answer in this room.
    wrong stance I wouldn't like to swear how it was left. It's the kind of thing you see without noticing.
- after: ['Was the hut insured?', 'Yes, it is insured for sixty thousand pounds, payable to the district.']
  question: Whose ground does it stand on?
  replies: |
    weak nothing I couldn't tell you who.
    wrong prose The yard is a patch of gravel behind the hut, hidden by a hedge.
    wrong prose One lost a boot in the bog.
    good prose The parish owns the land. A builder asked about it last spring.
    wrong prose It is insured for sixty thousand pounds, payable to the district.
    wrong prose The roofer quoted thirteen thousand pounds.
    wrong story I led a hike.
    weak stance I wouldn't like to swear to who owns it, strictly speaking. I've never seen it written down.
    wrong stance It'll be in the name of whoever pays the rent. I've never seen the papers.
    wrong stance Nobody's put me up to any crime. I'd have sent them packing.
- after: ['Was the hut insured?', 'Yes, it is insured for sixty thousand pounds, payable to the district.']
  question: Did it have any kind of detector or CCTV?
  replies: |
    wrong stance Just the ordinary precautions, as far as I know. I've never made a study of it.
    wrong nothing Sorry, I don't know that name.
    weak nothing I don't think so, but I don't really know.
    weak story No, not that I know of.
    wrong prose I saw a small car leave with no lights.
    good prose There was one smoke alarm and no camera.
    wrong prose I was sleeping in my van behind the hut.
    wrong prose It is insured for sixty thousand pounds, payable to the district.
    wrong prose A dog baying woke me.
    wrong stance I don't go about looking for cameras.
    wrong stance I can't tie them to it on guesswork, and there was nothing of mine to be in on.
    wrong stance I've had no hand in any scheme, whoever thought of it.
- after: ['Was the hut insured?', 'Yes, it is insured for sixty thousand pounds, payable to the district.']
  question: Would you see any of that?
  replies: |
    good nothing No, I don't think so.
    wrong prose I saw a small car leave with no lights.
    good prose It is insured for sixty thousand pounds, payable to the district.
    wrong prose There was one smoke alarm and no camera.
    wrong prose I was sleeping in my van behind the hut.
    wrong prose It held twelve tents, six canoes and the troop flag.
    wrong story I tidied up.
    wrong story I waited for a while.
    wrong stance Nothing more than I've had cause to mention. I wasn't on the lookout for a fire.
    wrong stance Of course I care. I'm just not good at showing it across a table.
    wrong stance We're like most families, I suppose. Closer at some times than others.
- after: ['Was the hut insured?', 'Yes, it is insured for sixty thousand pounds, payable to the district.']
  question: who took out the policy
  replies: |
    wrong story I didn't see it, so I can't really say.
    good nothing I'm not sure. I wish I knew.
    wrong prose It is insured for sixty thousand pounds, payable to the district.
    wrong prose I hung up the wet coats and turned the heater off at the wall.
    wrong prose I locked up at six.
    wrong prose The parish owns the land. A builder asked about it last spring.
    wrong prose I was sleeping in my van behind the hut.
    wrong story I tidied up.
    wrong story I waited for a while.
    wrong stance If you mean when this happened, I can't put anyone behind the wheel for you.
    wrong stance Whoever came looking first, as I understand it. After that it was all round the place.
    wrong stance The people who had the say at the time. A few questions, a look up and down, and that was that.
- after: ['Was the hut insured?', 'Yes, it is insured for sixty thousand pounds, payable to the district.']
  question: Was there any paraffin on the premises?
  replies: |
    weak nothing I don't think so, but I don't really know.
    wrong prose It is insured for sixty thousand pounds, payable to the district.
    wrong prose I hung up the wet coats and turned the heater off at the wall.
    wrong prose There was one smoke alarm and no camera.
    wrong prose I saw a small car leave with no lights.
    wrong prose I was sleeping in my van behind the hut.
    wrong story I waited for a while.
    wrong story I tidied up.
    weak stance I wasn't taking stock, so I wouldn't swear to it.
    wrong stance That would all be in the paperwork. I wouldn't like to quote it from memory.
    wrong stance Nothing that made me stop and look. I wasn't going about with my eyes on the floor.
- after: ['Was there any paraffin on the premises?', 'I don''t think so, but I don''t really know.']
  question: What do you fill the camping lamps from?
  replies: |
    wrong nothing Nothing, really.
    wrong prose The scout hut held twelve tents, six canoes and the troop flag.
    wrong prose The scout hut was rewired two years ago and passed its test.
    wrong prose I saw a small car leave with no lights.
    wrong prose I tried the garden hose but it was too late.
    wrong prose The scout hut was a timber hut with a felt roof, put up in 1962.
    wrong story I tidied up.
    wrong story I waited for a while.
    wrong stance My own bits and pieces. The sort of clutter you carry about and never clear out.
    wrong stance I've made no great discoveries, if that's what you're hoping. I'm not one for rummaging.
    wrong stance Something small that nobody noticed, I'd guess. It usually is.
- after: ['Was there any paraffin on the premises?', 'I don''t think so, but I don''t really know.']
  question: What was the place built of?
  replies: |
    good prose It was a timber hut with a felt roof, put up in 1962.
    wrong nothing I really don't know.
    wrong prose The parish owns the land. A builder asked about it last spring.
    wrong prose There was one smoke alarm and no camera.
    wrong prose It was rewired two years ago and passed its test.
    wrong prose It held twelve tents, six canoes and the troop flag.
    wrong story I tidied up.
    wrong story I waited for a while.
    wrong stance Nothing you'd make a special trip for. You'd get a better idea in five minutes there than from me.
    wrong stance A smallish world of its own, with its regulars and its little ways. Nothing an outsider would find exciting.
    wrong stance That's all still to be settled. It'll limp along somehow until somebody decides.
- after: ['Was there any paraffin on the premises?', 'I don''t think so, but I don''t really know.']
  question: did you smell anything
  replies: |
    good stance No smell that's stayed with me. I haven't much of a nose.
    good stance No, I don't think so. Nothing I noticed.
    good nothing No, not that I can remember.
    wrong prose I tried the garden hose but it was too late.
    wrong prose I was sleeping in my van behind the hut.
    wrong prose I saw a small car leave with no lights.
    wrong prose There was one smoke alarm and no camera.
    wrong prose I hung up the wet coats and turned the heater off at the wall.
    wrong story I waited for a while.
    wrong story I tidied up.
    wrong stance Nothing more that made me prick up my ears. Small noises go straight past me.
    wrong stance Nothing I'd have cared to bank on. Promises come cheap.
- after: ['Was there any paraffin on the premises?', 'I don''t think so, but I don''t really know.']
  question: What state was the roof in?
  replies: |
    good prose It has leaked over the kitchen for years.
    weak stance It had seen some use, last I looked. I didn't go over it inch by inch.
    wrong nothing I really don't know.
    wrong prose The roofer quoted thirteen thousand pounds.
    wrong prose The scout hut was a timber hut with a felt roof, put up in 1962.
    wrong prose The roof fell in at eleven.
    wrong prose I have asked three times when the roofer is coming. There is always some reason.
    wrong stance Hard to read. If they had something on their mind, I couldn't have told you what from their face.
    wrong stance Odds and ends, so far as I know. I never took an inventory.
- after: ['What state was the roof in?', It has leaked over the kitchen for years.]
  question: What would it have cost to fix?
  replies: |
    good prose The roofer quoted thirteen thousand pounds.
    weak nothing I don't remember the figure.
    wrong prose It has leaked over the kitchen for years.
    wrong prose I tried the garden hose but it was too late.
    wrong prose The roof fell in at eleven.
    wrong prose I saw a small car leave with no lights.
    wrong stance About what you'd expect for such a thing. It was no bargain.
    wrong stance Whatever someone would give for it. I'm not the one to put a price on it.
    wrong stance About what it would take to make good the loss, I'd suppose. Insurers don't pay a penny more than they must.
- after: ['What state was the roof in?', It has leaked over the kitchen for years.]
  question: Have you chased anyone about the repairs?
  replies: |
    weak story No, never.
    weak nothing No, not that I can remember.
    wrong prose It has leaked over the kitchen for years.
    wrong prose I tried the garden hose but it was too late.
    wrong prose The roof fell in at eleven.
    wrong prose I saw a small car leave with no lights.
    good prose I have asked three times when the roofer is coming. There is always some reason.
    wrong stance I've done nothing that needs telling.
    wrong stance I dare say I've put a few backs up. I'd hate to think anyone wished me real harm.
    wrong stance I haven't gone into it with anyone the way I am with you.
- after: ['What state was the roof in?', It has leaked over the kitchen for years.]
  question: Wasn't there money put by for it?
  replies: |
    wrong story No, not that I know of.
    weak nothing I'm not sure, sorry.
    good prose The roof fund took three years of jumble sales and sponsored walks.
    wrong prose It has leaked over the kitchen for years.
    wrong prose The roofer quoted thirteen thousand pounds.
    wrong prose There are no copies. It was all done by hand.
    wrong prose Cheques need two signatures, but the chairman signs them blank.
    wrong stance You're assuming I've had money I shouldn't. What I spend is my own affair.
    wrong stance I can't be everywhere at once. I've asked myself since whether I could have done more.
    wrong stance I don't knowingly touch what I shouldn't. I don't ask for the history of everything, either.
- after: ['What state was the roof in?', It has leaked over the kitchen for years.]
  question: so a new hut would suit you
  replies: |
    wrong stance I'd want some proof before I made up my mind about anything.
    wrong nothing There isn't any more to it, honestly.
    wrong prose I was sleeping in my van behind the hut.
    wrong prose The scout hut was a timber hut with a felt roof, put up in 1962.
    wrong prose I have been living in my van behind the hut since October.
    wrong prose It has leaked over the kitchen for years.
    wrong prose The scout hut was rewired two years ago and passed its test.
    wrong stance Again? I haven't done it once.
    wrong stance Once you've settled on someone, everything they do looks like cunning. I'm not that deep.
    wrong stance Side by side, in a good light, I might. A really good likeness can fool anyone.
- after: ['What state was the roof in?', It has leaked over the kitchen for years.]
  question: Have you heard anything about Maureen's family?
  replies: |
    weak story No, never.
    weak nothing No, not that I can remember.
    good prose I heard that Maureen's son has lost his restaurant.
    wrong prose She does our books. I see her at committee once a month.
    weak prose Gavin is the Stallards' only son. He is thirty-nine.
    wrong prose She is very efficient, but she gets sharp if you ask for a receipt.
    wrong prose Huw is the elder Pugsley brother. He works nights at the hospital.
    wrong stance Not the whole of it, no. I'd only had bits and pieces.
    wrong stance Only that I'm sorry any of this happened.
    wrong stance I don't take every worry home and lay it on the table.
- after: ['Have you heard anything about Maureen''s family?', 'No, never.']
  question: Nothing about a business going bust?
  replies: |
    weak nothing No, I don't think so.
    good prose I heard that Maureen's son has lost his restaurant.
    wrong prose The roof fund took three years of jumble sales and sponsored walks.
    wrong prose I saw a small car leave with no lights.
    wrong prose I have asked three times when the roofer is coming. There is always some reason.
    wrong prose Gavin is the Stallards' only son. He is thirty-nine.
    wrong stance There are good months and bad, like anywhere. The books will give you the truth of it.
    wrong stance It goes up and down. I've never known a time when people weren't grumbling about it.
    weak stance There's always talk, and it grows with every telling. I wouldn't hang anything on it.
- after: ['Have you heard anything about Maureen''s family?', 'No, never.']
  question: Who has to approve spending?
  replies: |
    good prose Cheques need two signatures, but the chairman signs them blank.
    wrong stance Whoever's job it is that day. I couldn't give you a name.
    weak nothing I'm not sure. I wish I knew.
    wrong prose I am still paying the mortgage on a house that I do not live in.
    wrong prose Maureen Stallard does our books. I see her at committee once a month.
    wrong prose I drive a delivery van for a bakery. The scouts are voluntary.
    wrong prose The roof fund took three years of jumble sales and sponsored walks.
    wrong stance It went through the usual hands. Whoever passed it will have put their mark on it.
    weak stance Whoever's senior at the time, by rights. It isn't meant to go through on a nod.
    wrong stance Anyone with proper business there, I'd have said. Who might manage it without is another matter.
- after: ['Have you heard anything about Maureen''s family?', 'No, never.']
  question: Never, in all those years?
  replies: |
    wrong stance I know how it looks now. It isn't what you think, really.
    wrong nothing I can't tell you, because it never happened.
    wrong nothing There isn't any more to it, honestly.
    wrong prose I have led the troop for twelve years. I was a cub in that same hut.
    wrong prose The roof fund took three years of jumble sales and sponsored walks.
    wrong prose I am forty-four.
    wrong prose Gavin is the Stallards' only son. He is thirty-nine.
    wrong prose Maureen Stallard does our books. I see her at committee once a month.
    wrong stance Experience makes you quick, it doesn't make you perfect. You stop looking hard at what you see every day.
    wrong stance It sounds a lot said out loud. I'd sooner have too much of a thing than run short.
    wrong stance It does seem out of all proportion. That's one reason you should look elsewhere.
- after: ['Have you heard anything about Maureen''s family?', 'No, never.']
  question: does she have a dog
  replies: |
    wrong stance No, I don't keep any animals.
    good nothing I don't really know. You'd have to ask her.
    wrong prose Yes, a dog baying woke me.
    wrong prose She does our books. I see her at committee once a month.
    wrong prose Gavin is the Stallards' only son. He is thirty-nine.
    wrong prose I heard that Maureen's son has lost his restaurant.
    wrong prose I saw a small car leave with no lights.
    wrong stance I'd hate to think so. But people have their own reasons for what they say.
    wrong stance That side of things is her own affair. You'd get it straighter from the records than from me.
    wrong stance No. Nobody deserves a thing like that.
- after: [Bring in Maureen Stallard, 'Maureen Stallard sits down. "So you''re the one they sent. Ask your questions, I''ve got things to do."']
  question: What did you do before you stopped working?
  replies: |
    wrong story I was ironing at home.
    wrong nothing That's all there is.
    wrong prose I had the radio on.
    wrong prose It was a ginger cake, from my mother's recipe.
    good prose I am a retired building society cashier. I have been treasurer for nine years, unpaid.
    wrong prose Gavin had a fish restaurant, which closed in August.
    wrong prose There was one smoke alarm and no camera.
    wrong story I baked a cake.
    wrong stance I started at the bottom, like most people, fetching and carrying and learning as I went. One thing led to the next.
    wrong stance Nothing I could put just before it. You're placing me where I haven't said I was.
- after: [Bring in Maureen Stallard, 'Maureen Stallard sits down. "So you''re the one they sent. Ask your questions, I''ve got things to do."']
  question: What's your part in the scout group?
  replies: |
    good prose I am a retired building society cashier. I have been treasurer for nine years, unpaid.
    weak stance I do my bit, along with everybody else. I'm not one of the people who run things.
    wrong nothing Nothing worth telling.
    wrong prose Cubs meet on Wednesdays and scouts on Fridays. There are thirty-four children in all.
    wrong prose The scout hut held twelve tents, six canoes and the troop flag.
    wrong prose The parish owns the land. A builder asked about it last spring.
    wrong prose The scout hut was rewired two years ago and passed its test.
    wrong prose The scout hut was a timber hut with a felt roof, put up in 1962.
    wrong stance I'm near enough to it to be asked questions. That isn't the same as having a hand in it.
    wrong stance No part that I can point to. Being close to a thing isn't being mixed up in it.
- after: [Bring in Maureen Stallard, 'Maureen Stallard sits down. "So you''re the one they sent. Ask your questions, I''ve got things to do."']
  question: What things?
  replies: |
    wrong stance Which day do you mean, and what time?
    wrong nothing That's all there is.
    wrong prose I am sixty-eight.
    wrong prose I have a beagle called Major.
    wrong prose I did the altar cloths and had a small sherry.
    wrong prose Bryn Pugsley runs the troop and I pay its bills.
    wrong prose Mr Okonedo was to go through the books on Tuesday.
    weak stance Small everyday stuff, none of it worth a line in your notes. That's why I lumped it together.
    wrong stance We came to want different things, and each thought the other was being unreasonable.
    wrong stance Whatever was in front of us, mostly. We never went in for great heart-to-hearts.
- after: [Bring in Maureen Stallard, 'Maureen Stallard sits down. "So you''re the one they sent. Ask your questions, I''ve got things to do."']
  question: you dont seem sorry about the hut
  replies: |
    wrong stance If you don't believe me, check.
    wrong nothing That's all there is.
    wrong prose It was a timber hut with a felt roof, put up in 1962.
    wrong prose The parish owns the land. A builder asked about it last spring.
    wrong prose There was one smoke alarm and no camera.
    wrong prose It was rewired two years ago and passed its test.
    wrong prose It held twelve tents, six canoes and the troop flag.
    wrong stance I'm not making excuses. I'm telling you how things stood.
    good stance It doesn't always show on me. Don't mistake that for not feeling it.
    wrong stance Thank you. I hope you'll remember it when you write this up.
- after: [Bring in Maureen Stallard, 'Maureen Stallard sits down. "So you''re the one they sent. Ask your questions, I''ve got things to do."']
  question: How long have you been treasurer?
  replies: |
    good prose I am a retired building society cashier. I have been treasurer for nine years, unpaid.
    weak stance A good while now. I couldn't give you the exact date.
    wrong prose I have eleven hundred a month and I manage on it.
    wrong prose The roof fund took three years of jumble sales and sponsored walks.
    wrong prose Mr Okonedo is the new district auditor. He used to be a tax inspector.
    wrong prose Cheques need two signatures, but the chairman signs them blank.
    wrong stance Money comes and goes, as it does for most people. I couldn't put a date on a lean patch.
    wrong stance You're taking it that I have. I don't accept that.
    wrong stance A fair while now. Long enough to know their ways.
- after: ['How long have you been treasurer?', 'I am a retired building society cashier. I have been treasurer for nine years, unpaid.']
  question: What's your income these days?
  replies: |
    good prose I have eleven hundred a month and I manage on it.
    wrong nothing I couldn't give you an exact figure.
    wrong prose I am a retired building society cashier. I have been treasurer for nine years, unpaid.
    wrong prose There is fourteen thousand pounds in the roof fund.
    wrong prose I am sixty-eight.
    wrong prose The roof fund took three years of jumble sales and sponsored walks.
    weak stance Enough to live on, if I'm careful. Less than I'd like, the same as everyone.
    wrong stance I keep going. I'd be a good deal better out of this room.
    wrong stance You'd need to ask whoever's been counting it. I haven't.
- after: ['How long have you been treasurer?', 'I am a retired building society cashier. I have been treasurer for nine years, unpaid.']
  question: Is everything on a computer somewhere?
  replies: |
    wrong nothing Couldn't say.
    wrong prose They were kept in a wooden cupboard in the hut.
    good prose There are no copies. It was all done by hand.
    wrong prose I am a retired building society cashier. I have been treasurer for nine years, unpaid.
    wrong prose I live at 12 Larch Close, half a mile from the hut.
    wrong prose I have eleven hundred a month and I manage on it.
    wrong stance My head's clear, if that's what's worrying you. It's tiredness you're looking at.
    wrong stance My heart's my own business. You'd find it duller than you hope.
    wrong stance Nothing I had to crane round. It's more a matter of where I happened to be looking.
- after: ['How long have you been treasurer?', 'I am a retired building society cashier. I have been treasurer for nine years, unpaid.']
  question: Does anyone check your figures?
  replies: |
    weak stance No, only me, as far as I know.
    wrong prose There is fourteen thousand pounds in the roof fund.
    wrong prose I am a retired building society cashier. I have been treasurer for nine years, unpaid.
    wrong prose I have eleven hundred a month and I manage on it.
    wrong prose Cheques need two signatures, but the chairman signs them blank.
    wrong prose There are no copies. It was all done by hand.
    wrong stance Not as closely as it'll be looked at now, I imagine.
    weak stance Somebody ought to, by rights. What ought to happen and what does aren't always the same.
    wrong stance As a rule, I do what's expected. I won't claim I've never cut a corner.
- after: ['How long have you been treasurer?', 'I am a retired building society cashier. I have been treasurer for nine years, unpaid.']
  question: why do it for nothing
  replies: |
    wrong nothing It made sense at the time. It still does.
    wrong prose I am a retired building society cashier. I have been treasurer for nine years, unpaid.
    wrong prose I have eleven hundred a month and I manage on it.
    wrong prose Cheques need two signatures, but the chairman signs them blank.
    wrong prose There is fourteen thousand pounds in the roof fund.
    wrong prose The roof fund took three years of jumble sales and sponsored walks.
    wrong stance Everyone knows what to do afterwards. At the time, you're still working out what's going on.
    wrong stance You're asking me for the reason before you've shown I did anything wrong.
    wrong stance You're assuming I ever started.
- after: ['How long have you been treasurer?', 'I am a retired building society cashier. I have been treasurer for nine years, unpaid.']
  question: Where do you live?
  replies: |
    good prose I live at 12 Larch Close, half a mile from the hut.
    weak stance You have my address with my particulars. I'm not hard to find.
    wrong nothing I couldn't tell you exactly where.
    wrong prose Mrs Tibbs lives opposite the hut and rang the fire brigade.
    wrong prose I am a retired building society cashier. I have been treasurer for nine years, unpaid.
    wrong prose I have eleven hundred a month and I manage on it.
    wrong prose I am sixty-eight.
    wrong stance In its usual place, when people remember to put it back. There's nothing clever about it.
    wrong stance At the address you'll have in your papers. I never heard of them having another.
- after: ['Where do you live?', 'I live at 12 Larch Close, half a mile from the hut.']
  question: Does anybody share the house with you?
  replies: |
    wrong nothing Not that I know of.
    wrong prose I live at 12 Larch Close, half a mile from the hut.
    wrong prose The parish owns the land. A builder asked about it last spring.
    weak prose My husband Derek died five years ago. I have one son, Gavin.
    wrong prose I did the altar cloths and had a small sherry.
    wrong prose Mrs Tibbs lives opposite the hut and rang the fire brigade.
    wrong story I baked a cake.
    wrong story I ironed.
    wrong stance I use cash when it's handiest. I've no rule about it.
    wrong stance The worry comes home with me, mostly. I try to leave the rest where it belongs.
    wrong stance I've done nothing for anybody to find out.
- after: ['Where do you live?', 'I live at 12 Larch Close, half a mile from the hut.']
  question: any animals at home
  replies: |
    good prose I have a beagle called Major.
    weak stance No, I don't keep any animals.
    weak nothing No.
    wrong prose Cubs meet on Wednesdays and scouts on Fridays. There are thirty-four children in all.
    wrong prose I live at 12 Larch Close, half a mile from the hut.
    wrong prose There was one smoke alarm and no camera.
    wrong prose The parish owns the land. A builder asked about it last spring.
    wrong story I ironed.
    wrong story I baked a cake.
    wrong stance I don't take every worry home and lay it on the table.
    wrong stance The worry comes home with me, mostly. I try to leave the rest where it belongs.
    wrong stance That side of things is their own affair. You'd get it straighter from the records than from me.
- after: ['Where do you live?', 'I live at 12 Larch Close, half a mile from the hut.']
  question: How long does that take on foot?
  replies: |
    wrong prose The roof fund took three years of jumble sales and sponsored walks.
    wrong nothing Couldn't tell you.
    wrong prose He said that it would only take an hour.
    weak prose I live at 12 Larch Close, half a mile from the hut.
    wrong prose The scout hut was a timber hut with a felt roof, put up in 1962.
    wrong prose Cubs meet on Wednesdays and scouts on Fridays. There are thirty-four children in all.
    wrong stance I wasn't timing anything I did. Things take as long as they take.
    weak stance That depends how you go and how much you hurry. I've never put a watch on it.
    wrong stance It's hard to say where a thing like that begins. You only notice once it's become the way things are.
- after: ['Where do you live?', 'I live at 12 Larch Close, half a mile from the hut.']
  question: Could you see the flames from there?
  replies: |
    weak stance That depends just where you stand. Go and try it, and you'll see as much as I could.
    wrong stance Well enough to be sure of what I've told you.
    good nothing No.
    wrong prose Mrs Tibbs lives opposite the hut and rang the fire brigade.
    wrong prose There was one smoke alarm and no camera.
    weak prose I live at 12 Larch Close, half a mile from the hut.
    wrong prose I would look at Bryn. He has been hanging about that hut at all hours.
    wrong prose The yard is a patch of gravel behind the hut, hidden by a hedge.
    wrong stance Nothing more than I've had cause to mention. I wasn't on the lookout for a fire.
    wrong stance Something loud would carry, I should think. Ordinary talk, not so well.
- after: ['Where do you live?', 'I live at 12 Larch Close, half a mile from the hut.']
  question: What car do you drive?
  replies: |
    good prose I have a red Honda Jazz.
    weak stance Nothing that would turn your head. I've never asked more of a vehicle than that it goes.
    wrong nothing Nothing much.
    wrong prose I live at 12 Larch Close, half a mile from the hut.
    wrong prose The van is a white Transit with a loaf on the side.
    wrong prose The roofer quoted thirteen thousand pounds.
    wrong prose I am sixty-eight.
    wrong stance Somebody desperate, or somebody who didn't stop to think. I doubt you could tell by looking.
- after: ['What car do you drive?', I have a red Honda Jazz.]
  question: Do you get to services much?
  replies: |
    weak nothing No.
    wrong prose I am a retired building society cashier. I have been treasurer for nine years, unpaid.
    wrong prose I have eleven hundred a month and I manage on it.
    wrong prose I have a red Honda Jazz.
    wrong prose The roof fund took three years of jumble sales and sponsored walks.
    good prose I do the flowers at St Anne's and sing alto in the choir.
    wrong stance Now and then. I'm as happy with a quiet evening.
    wrong stance I haven't sat down and worked out what it means for me. It's brought me nothing but trouble so far.
    wrong stance I dare say I've put a few backs up. I'd hate to think anyone wished me real harm.
- after: ['What car do you drive?', I have a red Honda Jazz.]
  question: What's your view of the scoutmaster?
  replies: |
    weak stance Honestly? Good points and trying ones, and which you got from them depended on the day.
    weak stance I don't think about it.
    weak nothing Nothing much.
    wrong prose The scout hut was rewired two years ago and passed its test.
    wrong prose Cubs meet on Wednesdays and scouts on Fridays. There are thirty-four children in all.
    wrong prose The scout hut held twelve tents, six canoes and the troop flag.
    wrong prose The scout hut is insured for sixty thousand pounds, payable to the district.
    wrong prose The scout hut was a timber hut with a felt roof, put up in 1962.
    wrong stance We've not had it out properly. It's not an easy thing to bring up.
    weak stance I'd say they knew their business well enough. We might not have gone about things the same way.
- after: ['What car do you drive?', I have a red Honda Jazz.]
  question: Did you take it out on Sunday night?
  replies: |
    weak nothing No. Don't think so.
    wrong prose I had the radio on.
    wrong prose I did the altar cloths and had a small sherry.
    wrong prose It was a ginger cake, from my mother's recipe.
    wrong prose I have a red Honda Jazz.
    wrong prose I do the flowers at St Anne's and sing alto in the choir.
    wrong story I baked a cake.
    wrong story I ironed.
    wrong stance So far as I know. I didn't keep patting my pocket to make sure.
    wrong stance I don't carry more than I need. It's mostly just what anyone has about them.
    wrong stance You've got the wrong person, and I see nothing to enjoy in any of it.
- after: ['What car do you drive?', I have a red Honda Jazz.]
  question: bryn saw a small car leaving
  replies: |
    good stance So?
    wrong nothing Ask him, not me.
    wrong prose I would look at Bryn. He has been hanging about that hut at all hours.
    wrong prose He runs the troop and I pay its bills.
    wrong prose He is good with children and hopeless with paperwork.
    wrong prose I have a red Honda Jazz.
    wrong prose The roof has leaked over the kitchen for years.
    wrong stance You're describing somebody else. I'd like to think I'd help anybody who needed it.
    wrong stance You're holding a door open for me, and I'm not going through it.
    wrong stance Call it what you like. People can speak sharply without anything coming of it.
- after: ['What car do you drive?', I have a red Honda Jazz.]
  question: Take me through Sunday evening.
  replies: |
    good story I sang at St Anne's. Then I went home and called Mr Okonedo. After that I was ironing until 10 pm, and then I baked a cake.
    wrong prose It was evensong. There were only nine of us.
    wrong nothing There's nothing more to it.
    wrong prose I do the flowers at St Anne's and sing alto in the choir.
    wrong prose I had the radio on.
    wrong prose I did the altar cloths and had a small sherry.
    wrong prose He said that it would only take an hour.
    wrong prose I have a red Honda Jazz.
    wrong story I sang.
    wrong story I ironed.
    wrong stance I get up, see to whatever needs doing, eat when I can and go to bed tired. One day's much like the next.
    wrong stance Honestly? Good points and trying ones, and which you got from them depended on the day.
    wrong stance My stomach turned over. You don't expect it so close to home.
- after: [Take me through Sunday evening., 'I sang at St Anne''s. Then I went home and called Mr Okonedo. After that I was ironing until 10 pm, and then I baked a cake.']
  question: Was there a good turnout in the pews?
  replies: |
    good made_up It was far from full.
    wrong nothing Couldn't say.
    wrong prose I had the radio on.
    wrong prose It was evensong.
    good prose There were only nine of us.
    wrong prose I did the altar cloths and had a small sherry.
    wrong prose He said that it would only take an hour.
    wrong story I sang.
    wrong story I called Mr Okonedo.
    wrong stance I wasn't taking stock, so I wouldn't swear to it.
    wrong stance Nothing I had to crane round. It's more a matter of where I happened to be looking.
    weak stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
- after: [Take me through Sunday evening., 'I sang at St Anne''s. Then I went home and called Mr Okonedo. After that I was ironing until 10 pm, and then I baked a cake.']
  question: What flavour was it?
  replies: |
    wrong prose It was evensong.
    wrong stance Not as it should have, by all accounts. I'm going by other people's faces.
    wrong nothing Nothing much.
    good prose It was a ginger cake, from my mother's recipe.
    wrong prose I had the radio on.
    wrong prose I did the altar cloths and had a small sherry.
    wrong prose There were only nine of us.
    wrong story I baked a cake.
    wrong story I ironed.
    wrong stance A dull sort of shade, to my eye. Nothing you'd pick out across a street.
    wrong stance Odds and ends, so far as I know. I never took an inventory.
- after: [Take me through Sunday evening., 'I sang at St Anne''s. Then I went home and called Mr Okonedo. After that I was ironing until 10 pm, and then I baked a cake.']
  question: Who bakes at ten at night?
  replies: |
    good story It's simple enough. It was because the bazaar is on Saturday.
    weak stance It may sound odd when you put it like that. It didn't feel odd at the time.
    wrong story I baked a cake.
    wrong nothing I couldn't tell you who.
    wrong prose I had the radio on.
    wrong prose It was a ginger cake, from my mother's recipe.
    wrong prose There were only nine of us.
    wrong prose I did the altar cloths and had a small sherry.
    wrong prose He said that it would only take an hour.
    wrong story I ironed.
    wrong stance Only those with business there, in theory. I'd not promise you it's always kept to.
    wrong stance It generally falls to whoever's last out. I wouldn't swear to more than that.
    wrong stance That's for you to find out. All I can tell you is that it wasn't me.
- after: [Take me through Sunday evening., 'I sang at St Anne''s. Then I went home and called Mr Okonedo. After that I was ironing until 10 pm, and then I baked a cake.']
  question: what was the call about
  replies: |
    weak prose He would not move the date.
    weak prose He would not move the date. He said that it would only take an hour.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
    weak nothing Nothing much.
    weak story I called Mr Okonedo. He would not move the date. He said that it would only take an hour.
    wrong prose He said that it would only take an hour.
    wrong prose I had the radio on.
    wrong prose It was evensong.
    wrong prose There were only nine of us.
    wrong story I sang.
    wrong story I called Mr Okonedo.
    wrong stance One of those where you can see the ending coming from the start. The title went the same way as the plot.
    wrong stance I've no name for them beyond any I've given you. We were never on those terms.
- after: [Take me through Sunday evening., 'I sang at St Anne''s. Then I went home and called Mr Okonedo. After that I was ironing until 10 pm, and then I baked a cake.']
  question: Who is Mr Okonedo?
  replies: |
    good prose He is the new district auditor. He used to be a tax inspector. He was to go through the books on Tuesday.
    good prose He is the new district auditor. He used to be a tax inspector.
    wrong prose He would not move the date. He said that it would only take an hour.
    wrong nothing I've told you what there is.
    wrong prose He said that it would only take an hour.
    wrong prose He would not move the date.
    weak prose He was to go through the books on Tuesday.
    wrong prose Gavin had a fish restaurant, which closed in August.
    wrong story I called Mr Okonedo.
    wrong stance Going about his own business, for all I could tell. I didn't ask him to account for it.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of his own.
    wrong stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
- after: ['Who is Mr Okonedo?', He is the new district auditor. He used to be a tax inspector. He was to go through the books on Tuesday.]
  question: Did he agree to put it off?
  replies: |
    weak story No, not that I know of.
    wrong nothing Ask him, not me.
    good prose He would not move the date.
    wrong prose He said that it would only take an hour.
    wrong prose I had the radio on.
    wrong prose He was to go through the books on Tuesday.
    wrong prose He is the new district auditor. He used to be a tax inspector.
    wrong story I ironed.
    wrong story I called Mr Okonedo.
    wrong stance No. I don't have people to do my dirty work, and I've none to be done.
    wrong stance Nobody's put me up to anything.
    wrong stance Nothing that had no business there.
- after: ['Who is Mr Okonedo?', He is the new district auditor. He used to be a tax inspector. He was to go through the books on Tuesday.]
  question: Where would he have found the ledgers?
  replies: |
    wrong nothing Ask him, not me.
    good prose They were kept in a wooden cupboard in the hut.
    wrong prose He would not move the date.
    wrong prose He said that it would only take an hour.
    wrong prose There are no copies. It was all done by hand.
    wrong prose He was to go through the books on Tuesday.
    wrong story I called Mr Okonedo at home.
    wrong story I sang at St Anne's.
    wrong stance Your own people can show you that exactly. I'd only muddle it.
    wrong stance In among other things, where you'd hardly think to look.
    wrong stance Wherever anyone would, I suppose. I never asked him, it would've seemed nosy.
- after: ['Who is Mr Okonedo?', He is the new district auditor. He used to be a tax inspector. He was to go through the books on Tuesday., And they burn two days before.]
  question: Convenient?
  replies: |
    good stance If things were convenient for me, I wouldn't be sitting here.
    good stance I don't care how it looks.
    wrong story There's nothing to tell. It never happened.
    wrong nothing I've told you what there is.
    wrong prose He was to go through the books on Tuesday.
    wrong prose He said that it would only take an hour.
    wrong prose He is the new district auditor. He used to be a tax inspector.
    wrong prose He would not move the date.
    wrong prose Huw is the elder Pugsley brother. He works nights at the hospital.
    wrong story I called Mr Okonedo.
    wrong stance More easily than you'd think. Odd things happen every day, only nobody holds an inquiry into them.
    wrong stance I wasn't hurrying. Time runs away with you when nobody's holding a watch on you.
- after: ['Who is Mr Okonedo?', He is the new district auditor. He used to be a tax inspector. He was to go through the books on Tuesday.]
  question: were you worried about it
  replies: |
    weak stance I've my share of worries. Who hasn't?
    good nothing No.
    wrong prose He would not move the date.
    wrong prose He was to go through the books on Tuesday.
    wrong prose He said that it would only take an hour.
    wrong prose He is the new district auditor. He used to be a tax inspector.
    wrong prose I had the radio on.
    wrong story I sang.
    wrong story I ironed.
    wrong stance A little. I should think most people are, in this chair.
    wrong stance I do, as it happens. This is a wretched business for anyone caught up in it.
- after: ['Who is Mr Okonedo?', He is the new district auditor. He used to be a tax inspector. He was to go through the books on Tuesday.]
  question: Why did you ring him?
  replies: |
    good story Because I wanted another week.
    good story I called him because I wanted another week.
    weak stance When I get in touch with someone, it's because a thing's on my mind and won't wait. It's no deeper than that.
    wrong nothing It made sense at the time. It still does.
    wrong prose He would not move the date.
    wrong prose He said that it would only take an hour.
    wrong prose Mrs Tibbs lives opposite the hut and rang the fire brigade.
    wrong prose He is the new district auditor. He used to be a tax inspector.
    wrong prose He was to go through the books on Tuesday.
    good story I called Mr Okonedo because I wanted another week.
    wrong stance When people get in touch, it's because they want something, if only an ear. I never thought him any different.
    wrong stance I didn't know what I'd say to him. So I kept putting it off.
- after: ['Why did you ring him?', Because I wanted another week.]
  question: What was his answer?
  replies: |
    weak prose He said that it would only take an hour.
    good prose He would not move the date. He said that it would only take an hour.
    wrong made_up Nothing much, just this and that.
    wrong stance Not much, and nothing that settled anything. I came away about as wise as I'd started.
    wrong nothing How should I know?
    good prose He would not move the date.
    wrong prose Gavin had a fish restaurant, which closed in August.
    wrong prose He was to go through the books on Tuesday.
    wrong prose I had the radio on.
    wrong story I called Mr Okonedo.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
- after: ['Why did you ring him?', Because I wanted another week.]
  question: Did you have a drink after you hung up?
  replies: |
    good made_up Yes, a cup of tea.
    good nothing No, I didn't.
    wrong prose I had the radio on.
    good prose I did the altar cloths and had a small sherry.
    wrong prose It was a ginger cake, from my mother's recipe.
    wrong prose He said that it would only take an hour.
    wrong prose Gavin had a fish restaurant, which closed in August.
    wrong story I baked a cake.
    wrong story I ironed.
    wrong stance I wouldn't call myself a great drinker. I dare say everyone tells you that.
    wrong stance So far as I know. I didn't keep patting my pocket to make sure.
    wrong stance I've not been scrubbing away evidence, if that's what you mean.
- after: ['Why did you ring him?', Because I wanted another week.]
  question: Another week for what?
  replies: |
    wrong nothing It made sense at the time. It still does.
    wrong prose He would not move the date.
    wrong prose He said that it would only take an hour.
    wrong prose I had the radio on.
    wrong prose I did the altar cloths and had a small sherry.
    wrong prose Gavin had a fish restaurant, which closed in August.
    wrong story I called Mr Okonedo because I wanted another week.
    wrong story I baked a cake because the bazaar is on Saturday.
    wrong stance I don't think a drink needs a reason, and I wouldn't make too much of it.
    wrong stance What anybody would want it for. There's nothing sinister in having a use for a thing.
    wrong stance A quiet life is all I'm ever after, and look where it's got me.
- after: ['Why did you ring him?', Because I wanted another week.]
  question: Weren't the books in order?
  replies: |
    wrong prose There are no copies. It was all done by hand.
    wrong nothing Not that I know of.
    wrong prose They were kept in a wooden cupboard in the hut.
    wrong prose Yes, Mr Okonedo was to go through the books on Tuesday.
    wrong prose He would not move the date.
    wrong prose He said that it would only take an hour.
    wrong story I called Mr Okonedo.
    good stance So far as I know. You're welcome to have them gone through.
    wrong stance You make it sound as though I did something worse instead. I didn't.
    wrong stance I can't be everywhere at once. I've asked myself since whether I could have done more.
- after: ['Why did you ring him?', Because I wanted another week.]
  question: How much is in the roof fund?
  replies: |
    good prose There is fourteen thousand pounds in the roof fund.
    weak nothing I don't remember the figure.
    wrong prose It took three years of jumble sales and sponsored walks.
    wrong prose Cheques need two signatures, but the chairman signs them blank.
    wrong prose The roofer quoted thirteen thousand pounds.
    wrong prose The roof has leaked over the kitchen for years.
    wrong story I called Mr Okonedo.
    wrong stance Enough to be worth looking after. I wouldn't swear to a sum.
    wrong stance About what you'd expect for such a thing. It was no bargain.
    wrong stance You'd need to ask whoever's been counting it. I haven't.
- after: ['How much is in the roof fund?', There is fourteen thousand pounds in the roof fund.]
  question: How did the troop scrape that together?
  replies: |
    wrong nothing How should I know?
    wrong prose The scout hut held twelve tents, six canoes and the troop flag.
    good prose It took three years of jumble sales and sponsored walks.
    wrong prose There is fourteen thousand pounds in the roof fund.
    wrong prose The scout hut was a timber hut with a felt roof, put up in 1962.
    wrong prose The scout hut is insured for sixty thousand pounds, payable to the district.
    wrong story I called Mr Okonedo.
    wrong stance Things take knocks. I can't give you the history of every one.
    wrong stance There could be a dozen harmless ways. It's for you to show it wasn't one of them.
    wrong stance Through my own clumsiness, I expect. It's nothing to fuss over.
- after: ['How much is in the roof fund?', There is fourteen thousand pounds in the roof fund.]
  question: What was the builder's estimate?
  replies: |
    good prose The roofer quoted thirteen thousand pounds.
    wrong nothing How should I know?
    wrong prose It took three years of jumble sales and sponsored walks.
    wrong prose There is fourteen thousand pounds in the roof fund.
    wrong prose The scout hut was a timber hut with a felt roof, put up in 1962.
    wrong prose The parish owns the land. A builder asked about it last spring.
    wrong story I called Mr Okonedo.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
    wrong stance Odds and ends, so far as I know. I never took an inventory.
    wrong stance There's nothing complicated about it, though I'd make a hash of it in words. You'd find your way round in a minute.
- after: ['How much is in the roof fund?', There is fourteen thousand pounds in the roof fund.]
  question: Then why is the roof still leaking?
  replies: |
    wrong nothing It made sense at the time. It still does.
    wrong prose It has leaked over the kitchen for years.
    wrong prose The roofer quoted thirteen thousand pounds.
    wrong prose There is fourteen thousand pounds in the roof fund.
    wrong prose The scout hut was a timber hut with a felt roof, put up in 1962.
    wrong prose It took three years of jumble sales and sponsored walks.
    wrong story I called Mr Okonedo because I wanted another week.
    wrong stance I didn't pick it for anything. It's you who's made a special day of it.
    wrong stance That supposes I'd been biding my time for something. I hadn't.
    wrong stance Things do come to an end. I didn't think it remarkable.
- after: ['How much is in the roof fund?', There is fourteen thousand pounds in the roof fund.]
  question: which bank is it with
  replies: |
    wrong prose It took three years of jumble sales and sponsored walks.
    wrong nothing How should I know?
    wrong prose There is fourteen thousand pounds in the roof fund.
    wrong prose Cheques need two signatures, but the chairman signs them blank.
    wrong prose The scout hut is insured for sixty thousand pounds, payable to the district.
    wrong prose The roofer quoted thirteen thousand pounds.
    wrong story I called Mr Okonedo.
    weak stance I'd need the papers in front of me to give you the particulars. The bank will have it all written down.
    wrong stance Go by what I told you last. If I put it badly before, I'm sorry for the muddle.
    wrong stance An ordinary sort of place, like a dozen others. I know it by the door more than the name over it.
- after: [Check that, 'Your officers check claim 27, "About the roof fund: There is fourteen thousand pounds in the roof fund", and something turns up. The bank statement: The roof fund holds ninety pounds. You have 3 checks left.']
  question: Can one person draw on that account alone?
  replies: |
    wrong nothing Ask him, not me.
    wrong prose There are no copies. It was all done by hand.
    wrong prose He said that it would only take an hour.
    wrong prose They were kept in a wooden cupboard in the hut.
    wrong prose He would not move the date.
    good prose Cheques need two signatures, but the chairman signs them blank.
    wrong story I called Mr Okonedo.
    wrong stance Nothing I've kept from you. My affairs aren't as grand as you imagine.
    wrong stance Well enough for what I have to do. I get there in the end.
    wrong stance I should think so, if they were set on it. People manage a lot when they have to.
- after: [Check that, 'Your officers check claim 27, "About the roof fund: There is fourteen thousand pounds in the roof fund", and something turns up. The bank statement: The roof fund holds ninety pounds. You have 3 checks left.']
  question: What do you get by on each month?
  replies: |
    good prose I have eleven hundred a month and I manage on it.
    wrong nothing I don't remember the figure.
    wrong prose There is fourteen thousand pounds in the roof fund.
    wrong prose It took three years of jumble sales and sponsored walks.
    wrong prose The roofer quoted thirteen thousand pounds.
    wrong prose Cheques need two signatures, but the chairman signs them blank.
    wrong story I called Mr Okonedo.
    wrong stance I haven't sat down and worked it out. It would hardly be decent.
    wrong stance It varies a good deal. Some days it never stops, and others you're watching the door.
    wrong stance Not so much that I'd call it a problem. I don't keep a tally.
- after: [Check that, 'Your officers check claim 27, "About the roof fund: There is fourteen thousand pounds in the roof fund", and something turns up. The bank statement: The roof fund holds ninety pounds. You have 3 checks left.']
  question: Where has the rest gone?
  replies: |
    wrong stance It goes on this and that. Bills, mostly.
    weak nothing I couldn't tell you exactly where.
    wrong story That was at home.
    wrong prose There is fourteen thousand pounds in the roof fund.
    wrong prose It took three years of jumble sales and sponsored walks.
    wrong prose It has leaked over the kitchen for years.
    wrong prose The roofer quoted thirteen thousand pounds.
    wrong prose Cheques need two signatures, but the chairman signs them blank.
    wrong story I called Mr Okonedo at home.
    wrong stance About their own affairs, I suppose. I couldn't place them all for you, one by one.
    good stance If money's gone astray, I can't lead you to it. I only wish I could.
    wrong stance Money goes in dribs and drabs, with me. There's never much to show for it.
- after: [Check that, 'Your officers check claim 27, "About the roof fund: There is fourteen thousand pounds in the roof fund", and something turns up. The bank statement: The roof fund holds ninety pounds. You have 3 checks left.', 'ninety pounds, mrs stallard.']
  question: explain
  replies: |
    good stance I've told you what happened. Explaining it is your job.
    wrong story Yes, I called Mr Okonedo.
    weak nothing I've told you what there is.
    wrong prose The roofer quoted thirteen thousand pounds.
    wrong prose There is fourteen thousand pounds in the roof fund.
    wrong prose It has leaked over the kitchen for years.
    wrong prose It took three years of jumble sales and sponsored walks.
    wrong prose He would not move the date.
    wrong story I called Mr Okonedo because I wanted another week.
    good stance I can see how it looks. But a thing can look bad and still not mean what you want it to.
- after: [Check that, 'Your officers check claim 27, "About the roof fund: There is fourteen thousand pounds in the roof fund", and something turns up. The bank statement: The roof fund holds ninety pounds. You have 3 checks left.']
  question: Where were you at 10:10 pm on Sunday?
  replies: |
    good story I was at home.
    wrong nothing I couldn't tell you exactly where.
    wrong prose The roofer quoted thirteen thousand pounds.
    wrong prose I had the radio on.
    wrong prose There is fourteen thousand pounds in the roof fund.
    wrong prose It has leaked over the kitchen for years.
    wrong prose The scout hut was a timber hut with a felt roof, put up in 1962.
    good story I baked a cake at home.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
    wrong stance In the middle of something perfectly ordinary. News like that blots out everything round it.
- after: ['Where were you at 10:10 pm on Sunday?', I was at home.]
  question: What was the occasion for the baking?
  replies: |
    weak nothing Nothing worth telling.
    wrong prose I had the radio on.
    wrong prose It was a ginger cake, from my mother's recipe.
    wrong prose I did the altar cloths and had a small sherry.
    wrong prose He said that it would only take an hour.
    wrong prose He would not move the date.
    wrong story I baked a cake.
    wrong story I ironed.
    wrong stance Some bit of nonsense that wouldn't survive the retelling. You'd have had to be there.
    wrong stance I can't see inside their head. People do things for money or out of hurt, as a rule, but I'd be guessing.
    wrong stance Out of what? You've decided I did it, and now you want me to supply the reason.
- after: ['Where were you at 10:10 pm on Sunday?', I was at home.]
  question: Were you listening to anything in the kitchen?
  replies: |
    good prose I had the radio on.
    weak nothing No, not that I remember.
    wrong prose It was a ginger cake, from my mother's recipe.
    wrong prose I did the altar cloths and had a small sherry.
    wrong prose They were kept in a wooden cupboard in the hut.
    wrong prose I do the flowers at St Anne's and sing alto in the choir.
    wrong story I baked a cake.
    wrong story I called Mr Okonedo.
    wrong stance Nothing I could give you word for word.
    wrong stance The usual odds and ends. Nothing I'd add to what I've told you.
    wrong stance I've asked myself that. You can always find something, looking back.
- after: ['Where were you at 10:10 pm on Sunday?', I was at home.]
  question: Can anyone confirm it?
  replies: |
    good inference No. I didn't know I'd need a witness.
    good stance No, not that I can think of.
    good nothing Not that I know of.
    wrong prose I had the radio on.
    wrong prose It was a ginger cake, from my mother's recipe.
    wrong prose Gavin had a fish restaurant, which closed in August.
    wrong prose Gavin is the Stallards' only son. He is thirty-nine.
    wrong prose My husband Derek died five years ago. I have one son, Gavin.
    wrong story I baked a cake.
    wrong stance I'd hope anyone who was there would. I can only tell you how I remember it.
    wrong stance It's possible, I suppose. You never know how far a sound carries.
    wrong stance Somebody did it, and it wasn't me. I can't tell you who had the chance.
- after: ['Where were you at 10:10 pm on Sunday?', I was at home.]
  question: you never stepped outside?
  replies: |
    good story No.
    good nothing No, I didn't.
    wrong prose I had the radio on.
    wrong prose It was a ginger cake, from my mother's recipe.
    wrong prose There was one smoke alarm and no camera.
    wrong prose I did the altar cloths and had a small sherry.
    wrong prose He would not move the date.
    wrong story I baked a cake.
    wrong story I ironed.
    wrong stance A lookout for what? I wasn't doing anything that needed one.
    wrong stance Wherever it usually lives, I should think. I'd not go by me for the exact spot.
    wrong stance It's easy to be quick and clever afterwards. It doesn't feel like that at the time.
- after: [Show the doorbell footage, 'All right, all right. I shouldn''t have said I was at home. I was in the scout hut at about 10 pm. But I only walked the dog. He would not settle.']
  question: How close to the building did you go?
  replies: |
    good prose We went as far as the gate and turned back.
    wrong stance I couldn't put a number on it. Near enough to be sure of what I've told you.
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose I live at 12 Larch Close, half a mile from the hut.
    wrong prose It was all dark.
    wrong prose There was one smoke alarm and no camera.
    wrong prose It was a timber hut with a felt roof, put up in 1962.
    wrong story I walked the dog.
    wrong stance No nearer than I've told you. I wasn't pacing it out.
    wrong stance I didn't, so there's no how to tell you.
- after: [Show the doorbell footage, 'All right, all right. I shouldn''t have said I was at home. I was in the scout hut at about 10 pm. But I only walked the dog. He would not settle.']
  question: What breed is he?
  replies: |
    weak stance More character than anything else. I judge a dog by its manners, and I'm no authority on breeds.
    wrong stance I don't keep any animals.
    wrong nothing Ask him, not me.
    wrong prose He is the new district auditor. He used to be a tax inspector.
    wrong prose He would not move the date.
    good prose I have a beagle called Major.
    wrong prose He said that it would only take an hour.
    wrong prose Huw is the elder Pugsley brother. He works nights at the hospital.
    wrong prose It was all dark.
    wrong story I called Mr Okonedo.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of his own.
    wrong stance Well, he had his own way of doing things, and didn't readily change it. Good and bad mixed, like most of us.
- after: [Show the doorbell footage, 'All right, all right. I shouldn''t have said I was at home. I was in the scout hut at about 10 pm. But I only walked the dog. He would not settle.']
  question: You walked him inside the hut?
  replies: |
    good story No, I didn't.
    wrong nothing No. Don't think so.
    good prose We went as far as the gate and turned back.
    wrong prose It was all dark.
    wrong prose There was one smoke alarm and no camera.
    wrong prose It was a timber hut with a felt roof, put up in 1962.
    wrong prose The parish owns the land. A builder asked about it last spring.
    wrong story I walked the dog.
    wrong story I called Mr Okonedo.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
    wrong stance People do love to make a story. What I feel about him is my own business.
    wrong stance No, not unless I've said so. I don't need an escort, as a rule.
- after: [Show the doorbell footage, 'All right, all right. I shouldn''t have said I was at home. I was in the scout hut at about 10 pm. But I only walked the dog. He would not settle.']
  question: what happened to the cake
  replies: |
    weak stance I couldn't tell you what became of it.
    wrong nothing Nothing much.
    wrong prose I had the radio on.
    wrong prose It was a ginger cake, from my mother's recipe.
    wrong prose We went as far as the gate and turned back.
    wrong prose It was all dark.
    wrong prose There was one smoke alarm and no camera.
    wrong story I baked a cake.
    wrong stance If there's another, I can't tell you where it's gone.
    weak stance It's wherever it was last put, I should think. I've not been keeping watch on it.
    wrong stance I keep hoping it was mischance and nobody's doing. But you wouldn't be asking if you thought so.
- after: [Check that, 'Your officers check claim 28, "I walked the dog in the scout hut on November 19th from 10 pm to 10:20 pm because he would not settle", and something turns up. The coat: Maureen''s coat is splashed with paraffin and scorched by the flash of lighting the fire. You have 2 checks left.']
  question: Was anything flammable left about the place?
  replies: |
    good nothing Not that I know of.
    wrong prose There was one smoke alarm and no camera.
    wrong prose We went as far as the gate and turned back.
    wrong prose It was all dark.
    wrong prose It was a timber hut with a felt roof, put up in 1962.
    wrong prose It held twelve tents, six canoes and the troop flag.
    wrong story I walked the dog.
    wrong stance Nothing that made me stop and look. I wasn't going about with my eyes on the floor.
    weak stance Nothing I could add for you. I wasn't going about with an eye for clues.
- after: [Check that, 'Your officers check claim 28, "I walked the dog in the scout hut on November 19th from 10 pm to 10:20 pm because he would not settle", and something turns up. The coat: Maureen''s coat is splashed with paraffin and scorched by the flash of lighting the fire. You have 2 checks left.']
  question: Who would you have me look at instead?
  replies: |
    good stance I wouldn't tell you your job. I'd look at who had something to gain.
    good prose I would look at Bryn. He has been hanging about that hut at all hours.
    weak nothing Nobody in particular.
    wrong prose It was all dark.
    wrong prose We went as far as the gate and turned back.
    wrong prose There was one smoke alarm and no camera.
    wrong prose He would not move the date.
    wrong story I walked the dog.
    weak stance I've been asking myself that, and I can't make it fit anyone. I won't hand you a name on a guess.
    wrong stance Nobody you haven't heard about. I'd no secret appointment.
    wrong stance Whoever the papers name. That's for the lawyers to say.
- after: [Check that, 'Your officers check claim 28, "I walked the dog in the scout hut on November 19th from 10 pm to 10:20 pm because he would not settle", and something turns up. The coat: Maureen''s coat is splashed with paraffin and scorched by the flash of lighting the fire. You have 2 checks left.']
  question: How did your coat get scorched?
  replies: |
    good nothing How should I know?
    wrong prose It was all dark.
    wrong prose We went as far as the gate and turned back.
    wrong prose There was one smoke alarm and no camera.
    wrong prose It was a timber hut with a felt roof, put up in 1962.
    wrong prose I did the altar cloths and had a small sherry.
    wrong story I walked the dog.
    weak stance Things take knocks. I can't give you the history of every one.
    weak stance There could be a dozen harmless ways. It's for you to show it wasn't one of them.
    wrong stance By watching, and by getting it wrong a few times. It's how I've learned most things.
- after: [Check that, 'Your officers check claim 28, "I walked the dog in the scout hut on November 19th from 10 pm to 10:20 pm because he would not settle", and something turns up. The coat: Maureen''s coat is splashed with paraffin and scorched by the flash of lighting the fire. You have 2 checks left.']
  question: do you use paraffin at home
  replies: |
    good nothing No, not really.
    wrong prose I had the radio on.
    wrong prose It was all dark.
    wrong prose It was a ginger cake, from my mother's recipe.
    wrong prose We went as far as the gate and turned back.
    wrong prose I did the altar cloths and had a small sherry.
    wrong story I baked a cake.
    wrong story I walked the dog.
    wrong stance The worry comes home with me, mostly. I try to leave the rest where it belongs.
    wrong stance It suits me well enough. One gets used to a place.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
- after: [Check that, 'Your officers check claim 28, "I walked the dog in the scout hut on November 19th from 10 pm to 10:20 pm because he would not settle", and something turns up. The coat: Maureen''s coat is splashed with paraffin and scorched by the flash of lighting the fire. You have 2 checks left.']
  question: What kind of dog is it?
  replies: |
    good prose I have a beagle called Major.
    weak stance More character than anything else. I judge a dog by its manners, and I'm no authority on breeds.
    wrong stance I don't keep any animals.
    wrong nothing How should I know?
    wrong prose It was all dark.
    wrong prose We went as far as the gate and turned back.
    wrong prose It was a ginger cake, from my mother's recipe.
    wrong prose The van is a white Transit with a loaf on the side.
    wrong story I walked the dog.
    wrong story I baked a cake.
    wrong stance An everyday sort, neither new nor smart. I'm no good at telling one make from another.
    wrong stance A heavy, plain sort of thing. It looks as if it means business, which I suppose is half the point.
- after: ['What kind of dog is it?', I have a beagle called Major.]
  question: Were there any lights showing when you passed?
  replies: |
    weak stance I couldn't swear to which lights were on. One doesn't notice unless they change.
    weak stance No, I didn't see that.
    weak nothing Not that I know of.
    good prose It was all dark.
    wrong prose We went as far as the gate and turned back.
    wrong prose The scout hut was rewired two years ago and passed its test.
    wrong prose I had the radio on.
    wrong prose There was one smoke alarm and no camera.
    wrong story I walked the dog.
    wrong story I baked a cake.
    weak stance None that made me wonder. A light's not a thing I'd look at twice.
    weak stance I wasn't taking stock, so I wouldn't swear to it.
- after: ['What kind of dog is it?', I have a beagle called Major.]
  question: What made you take him out so late?
  replies: |
    weak nothing It made sense at the time. It still does.
    wrong prose He would not move the date.
    wrong prose He said that it would only take an hour.
    wrong prose We went as far as the gate and turned back.
    wrong prose It was all dark.
    wrong prose I have a beagle called Major.
    wrong story I called Mr Okonedo because I wanted another week.
    wrong stance I haven't singled anybody out.
    wrong stance You say that as though I'd stolen something. I don't accept it.
    wrong stance You've decided I'm some sort of brute. I don't accept that.
- after: ['What kind of dog is it?', I have a beagle called Major.]
  question: Does he bay?
  replies: |
    wrong nothing How should I know? Ask him.
    wrong prose It was all dark.
    wrong prose He would not move the date.
    wrong prose We went as far as the gate and turned back.
    weak prose I have a beagle called Major.
    wrong prose He said that it would only take an hour.
    wrong story I walked the dog.
    wrong story I called Mr Okonedo.
    wrong stance He never went through his finances with me. People are close about money.
    wrong stance Their paths may well have crossed. They'd tell you how well better than I could.
    wrong stance He seemed to know what he had to do. I'm not the one to give out marks.
- after: ['What kind of dog is it?', I have a beagle called Major.]
  question: did he come in the car
  replies: |
    wrong story No, not that I know of.
    wrong nothing How should I know? Ask him.
    wrong prose We went as far as the gate and turned back.
    wrong prose I have a red Honda Jazz.
    wrong prose He said that it would only take an hour.
    wrong prose It was all dark.
    wrong prose He would not move the date.
    good story I walked the dog.
    wrong story I called Mr Okonedo.
    wrong stance I can't put anyone with him beyond what I've told you.
    wrong stance None that I had a reason to look at. One's much like another to me.
    wrong stance I went the way I generally do. It wasn't an expedition.
- after: ['What kind of dog is it?', I have a beagle called Major.]
  question: Where were the account books kept?
  replies: |
    good prose They were kept in a wooden cupboard in the hut.
    wrong nothing Couldn't tell you.
    wrong prose There are no copies. It was all done by hand.
    wrong prose Bryn Pugsley runs the troop and I pay its bills.
    wrong prose We went as far as the gate and turned back.
    wrong prose Mr Okonedo was to go through the books on Tuesday.
    wrong story I walked the dog in the scout hut.
    wrong stance In its usual place, when people remember to put it back. There's nothing clever about it.
    wrong stance Among their own things, somewhere close to hand. It wasn't my place to go poking about.
    wrong stance Your own people can show you that exactly. I'd only muddle it.
- after: ['Where were the account books kept?', They were kept in a wooden cupboard in the hut.]
  question: Is there a backup of any kind?
  replies: |
    wrong nothing Couldn't say.
    good prose There are no copies. It was all done by hand.
    wrong prose They were kept in a wooden cupboard in the hut.
    wrong prose The scout hut was rewired two years ago and passed its test.
    wrong prose The scout hut was a timber hut with a felt roof, put up in 1962.
    wrong prose We went as far as the gate and turned back.
    wrong story I walked the dog.
    wrong stance I can't tell you what's become of it.
    wrong stance There may be something on paper. I couldn't lay my hand on it from here.
    wrong stance I never made a study of the precautions. Your people could tell you in a moment.
- after: ['Where were the account books kept?', They were kept in a wooden cupboard in the hut.]
  question: Who was due to inspect them?
  replies: |
    wrong stance It falls to whoever's on hand, in practice. It's one of those jobs everyone thinks somebody else has done.
    wrong nothing How should I know?
    wrong prose They were kept in a wooden cupboard in the hut.
    wrong prose There are no copies. It was all done by hand.
    wrong prose There was one smoke alarm and no camera.
    wrong prose We went as far as the gate and turned back.
    wrong prose It was all dark.
    wrong story I walked the dog.
    wrong stance I've done nothing wrong, for my own sake or anyone else's.
    wrong stance I'm hopeless with names. I let that sort of thing wash over me.
- after: ['Where were the account books kept?', They were kept in a wooden cupboard in the hut.]
  question: Why not keep them at home?
  replies: |
    weak stance Why should I have? It didn't seem important.
    wrong nothing That's all there is.
    wrong prose They were kept in a wooden cupboard in the hut.
    wrong prose Cubs meet on Wednesdays and scouts on Fridays. There are thirty-four children in all.
    wrong prose I live at 12 Larch Close, half a mile from the hut.
    wrong prose The yard is a patch of gravel behind the hut, hidden by a hedge.
    wrong prose There was one smoke alarm and no camera.
    wrong story I walked the dog.
    wrong story I ironed.
    wrong stance Putting a thing somewhere isn't hiding it. Everything has to go some place.
    wrong stance I don't go about getting rid of things. Why should I?
    wrong stance I wasn't sure how they would take it, and there never seemed a good moment.
- after: ['Where were the account books kept?', They were kept in a wooden cupboard in the hut.]
  question: who had the cupboard key
  replies: |
    wrong stance I couldn't tell you who does. You'd have to ask them.
    weak nothing How should I know?
    wrong prose They were kept in a wooden cupboard in the hut.
    wrong prose There are no copies. It was all done by hand.
    wrong prose We went as far as the gate and turned back.
    wrong prose The scout hut was a timber hut with a felt roof, put up in 1962.
    wrong prose The yard is a patch of gravel behind the hut, hidden by a hedge.
    wrong story I walked the dog.
    weak stance Those who need one, as far as I know. I couldn't swear a key's never been lent or copied.
    wrong stance Everybody rubs someone up the wrong way. But badly enough for this? I wouldn't like to say it of anyone.
    weak stance I couldn't tell you whose hands it's been through. I wasn't standing guard over it.
- after: ['Where were the account books kept?', They were kept in a wooden cupboard in the hut.]
  question: Are there any copies?
  replies: |
    good prose No, there are no copies. It was all done by hand.
    wrong nothing Couldn't say.
    wrong prose They were kept in a wooden cupboard in the hut.
    wrong prose There was one smoke alarm and no camera.
    wrong prose The scout hut held twelve tents, six canoes and the troop flag.
    wrong prose It was all dark.
    wrong story I walked the dog.
    wrong stance There may be something on paper. I couldn't lay my hand on it from here.
    wrong stance I wasn't taking stock, so I wouldn't swear to it.
    wrong stance Nobody close that you won't have heard of. There may be distant ones, there generally are.
- after: ['Are there any copies?', 'No, there are no copies. It was all done by hand.']
  question: Who else puts his name to payments?
  replies: |
    wrong nothing How should I know?
    wrong prose He is the new district auditor. He used to be a tax inspector.
    wrong prose There are no copies. It was all done by hand.
    wrong prose He would not move the date.
    good prose Cheques need two signatures, but the chairman signs them blank.
    wrong prose He was to go through the books on Tuesday.
    wrong story I called Mr Okonedo.
    wrong story I walked the dog.
    wrong stance Anyone with proper business there, I'd have said. Who might manage it without is another matter.
    wrong stance Nobody should be using it without asking. I can't say I stand guard over it.
    wrong stance Helped with what? I've done nothing that needed an accomplice.
- after: ['Are there any copies?', 'No, there are no copies. It was all done by hand.']
  question: Who gets the payout for the building?
  replies: |
    wrong nothing How should I know?
    wrong prose I am a retired building society cashier. I have been treasurer for nine years, unpaid.
    wrong prose There are no copies. It was all done by hand.
    wrong prose The roofer quoted thirteen thousand pounds.
    wrong prose The roof fund took three years of jumble sales and sponsored walks.
    good prose The scout hut is insured for sixty thousand pounds, payable to the district.
    wrong story I walked the dog.
    wrong stance Anything I have, I came by in the ordinary way. I don't keep a list of who from.
    wrong stance Those who need one, as far as I know. I couldn't swear a key's never been lent or copied.
    wrong stance Whoever shut the place up, in the ordinary way. I didn't stand there and see everybody out.
- after: ['Are there any copies?', 'No, there are no copies. It was all done by hand.']
  question: So there's no record of where the money went?
  replies: |
    good prose There are no copies. It was all done by hand.
    wrong stance Money goes in dribs and drabs, with me. There's never much to show for it.
    wrong nothing How should I know?
    wrong prose There is fourteen thousand pounds in the roof fund.
    wrong prose The roof fund took three years of jumble sales and sponsored walks.
    wrong prose Cheques need two signatures, but the chairman signs them blank.
    wrong prose We went as far as the gate and turned back.
    wrong story I walked the dog in the scout hut.
    weak stance If money's gone astray, I can't lead you to it. I only wish I could.
    wrong stance In among other things, where you'd hardly think to look.
- after: ['Are there any copies?', 'No, there are no copies. It was all done by hand.']
  question: Who signs the cheques?
  replies: |
    weak stance That'll be written down with the figures. I'd sooner you took it from there than from me.
    wrong nothing How should I know?
    good prose Cheques need two signatures, but the chairman signs them blank.
    wrong prose There are no copies. It was all done by hand.
    wrong prose I am a retired building society cashier. I have been treasurer for nine years, unpaid.
    wrong prose Mr Okonedo is the new district auditor. He used to be a tax inspector.
    wrong prose They were kept in a wooden cupboard in the hut.
    wrong story I walked the dog.
    weak stance The name on the paper should tell you that. It's what signatures are for.
    wrong stance Whoever's senior at the time, by rights. It isn't meant to go through on a nod.
- after: ['Who signs the cheques?', That'll be written down with the figures. I'd sooner you took it from there than from me.]
  question: Does the chairman look at what he's signing?
  replies: |
    good prose Cheques need two signatures, but the chairman signs them blank.
    weak nothing Couldn't say.
    wrong prose There are no copies. It was all done by hand.
    wrong prose Mr Okonedo is the new district auditor. He used to be a tax inspector.
    wrong prose We went as far as the gate and turned back.
    wrong prose There is fourteen thousand pounds in the roof fund.
    wrong story I walked the dog.
    wrong stance If they did, there should be something to show for it. Go by that rather than by me.
    weak stance There's a proper way of doing it, I'm sure. How closely people stick to it is another matter.
    wrong stance No. That's not a thing to be glad about.
- after: ['Who signs the cheques?', That'll be written down with the figures. I'd sooner you took it from there than from me.]
  question: Where did you learn to handle money?
  replies: |
    wrong nothing I couldn't tell you exactly where.
    wrong prose There is fourteen thousand pounds in the roof fund.
    good prose I am a retired building society cashier. I have been treasurer for nine years, unpaid.
    wrong prose I have eleven hundred a month and I manage on it.
    wrong prose The roof fund took three years of jumble sales and sponsored walks.
    wrong prose We went as far as the gate and turned back.
    wrong story I walked the dog in the scout hut.
    wrong stance What I have, I've got together a bit at a time, like anyone else.
    wrong stance If money's gone astray, I can't lead you to it. I only wish I could.
    wrong stance Out of their own pocket, I always assumed. It's not a thing you ask people to their face.
- after: ['Who signs the cheques?', That'll be written down with the figures. I'd sooner you took it from there than from me.]
  question: The figures are ashes.
  replies: |
    wrong nothing I don't know anything about that.
    weak prose There are no copies. It was all done by hand.
    wrong prose They were kept in a wooden cupboard in the hut.
    wrong prose There is fourteen thousand pounds in the roof fund.
    wrong prose I did the altar cloths and had a small sherry.
    wrong prose The roofer quoted thirteen thousand pounds.
    wrong story I walked the dog.
    wrong stance Whichever comes to hand. I skim the headlines and I'm loyal to none of them.
    wrong stance Go by what I told you last. If I put it badly before, I'm sorry for the muddle.
    wrong stance Somewhere about the middle, I'd say, for height and for build. You'd not pick them out of a crowd by either.
- after: ['Who signs the cheques?', That'll be written down with the figures. I'd sooner you took it from there than from me.]
  question: ever written one to yourself
  replies: |
    wrong prose There are no copies. It was all done by hand.
    wrong stance No. I didn't think there was anything to tell.
    good nothing No, not that I remember.
    wrong prose It was all dark.
    wrong prose We went as far as the gate and turned back.
    wrong prose I had the radio on.
    wrong prose My husband Derek died five years ago. I have one son, Gavin.
    wrong story I walked the dog.
    wrong stance I don't make a habit of lending my things. They never come back as they went.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
    wrong stance Nothing beyond what I've told you. There were days they could have been kinder.
- after: [Show the bank statement, 'Fine, I didn''t tell you everything. I shouldn''t have said there is fourteen thousand pounds in the roof fund. There is only ninety pounds left in the roof fund.']
  question: Have you any children?
  replies: |
    good prose My husband Derek died five years ago. I have one son, Gavin.
    wrong nothing No, not really.
    wrong prose Yes, Bryn Pugsley is good with children and hopeless with paperwork.
    wrong prose Yes, Cubs meet on Wednesdays and scouts on Fridays. There are thirty-four children in all.
    wrong prose I am sixty-eight.
    weak prose Gavin is the Stallards' only son. He is thirty-nine.
    wrong story I walked the dog.
    wrong stance Not about this, no. It hasn't been possible to talk it over with them.
    wrong stance Everyone comes from somebody. I'd sooner my family tree wasn't shaken over this.
    wrong stance I'm speaking for myself, and they can do the same.
- after: [Show the bank statement, 'Fine, I didn''t tell you everything. I shouldn''t have said there is fourteen thousand pounds in the roof fund. There is only ninety pounds left in the roof fund.']
  question: How long did it take to collect?
  replies: |
    wrong story Twenty minutes.
    good prose The roof fund took three years of jumble sales and sponsored walks.
    weak nothing I couldn't say exactly how long.
    wrong prose The roofer quoted thirteen thousand pounds.
    wrong prose There is only ninety pounds left in the roof fund.
    wrong prose He said that it would only take an hour.
    wrong prose The scout hut held twelve tents, six canoes and the troop flag.
    wrong story I walked the dog.
    wrong stance I wasn't timing anything I did. Things take as long as they take.
    wrong stance That depends how you go and how much you hurry. I've never put a watch on it.
- after: [Show the bank statement, 'Fine, I didn''t tell you everything. I shouldn''t have said there is fourteen thousand pounds in the roof fund. There is only ninety pounds left in the roof fund.']
  question: Who had the rest?
  replies: |
    wrong prose There were only nine of us.
    weak nothing I couldn't tell you who.
    wrong prose It was all dark.
    wrong prose We went as far as the gate and turned back.
    wrong prose The scout hut held twelve tents, six canoes and the troop flag.
    wrong prose My husband Derek died five years ago. I have one son, Gavin.
    wrong story I walked the dog.
    weak stance I couldn't tell you whose hands it's been through. I wasn't standing guard over it.
    good stance That's for you to find out. All I can tell you is that it wasn't me.
    wrong stance Everybody rubs someone up the wrong way. But badly enough for this? I wouldn't like to say it of anyone.
- after: [Show the bank statement, 'Fine, I didn''t tell you everything. I shouldn''t have said there is fourteen thousand pounds in the roof fund. There is only ninety pounds left in the roof fund.']
  question: when did it start going missing
  replies: |
    wrong story On Sunday, at 10 pm.
    wrong nothing I didn't check the time.
    wrong prose We went as far as the gate and turned back.
    wrong prose The roof fund took three years of jumble sales and sponsored walks.
    wrong prose There was one smoke alarm and no camera.
    wrong prose The scout hut was a timber hut with a felt roof, put up in 1962.
    wrong prose The scout hut was rewired two years ago and passed its test.
    wrong story I walked the dog on Sunday, at 10 pm.
    weak stance There wasn't a day you could ring on the calendar. These things creep up.
    wrong stance I never decided any such thing. You're asking me to date something that didn't happen.
    wrong stance Long enough to know the work backwards. It doesn't feel so long until somebody asks.
- after: [Show the bank statement, 'Fine, I didn''t tell you everything. I shouldn''t have said there is fourteen thousand pounds in the roof fund. There is only ninety pounds left in the roof fund.']
  question: Who is Gavin?
  replies: |
    weak prose He is the Stallards' only son. He is thirty-nine.
    good prose My husband Derek died five years ago. I have one son, Gavin.
    wrong nothing There's not much I can tell you about it.
    wrong prose He had a fish restaurant, which closed in August.
    wrong prose Mr Okonedo is the new district auditor. He used to be a tax inspector.
    wrong prose Bryn Pugsley is good with children and hopeless with paperwork.
    wrong story I walked the dog.
    wrong stance Going about his own business, for all I could tell. I didn't ask him to account for it.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of his own.
    wrong stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
- after: ['Who is Gavin?', He is the Stallards' only son. He is thirty-nine.]
  question: What's his line of work?
  replies: |
    good prose He had a fish restaurant, which closed in August.
    wrong prose Huw is the elder Pugsley brother. He works nights at the hospital.
    wrong nothing Nothing worth telling.
    wrong prose He is the Stallards' only son. He is thirty-nine.
    wrong prose Bryn Pugsley is good with children and hopeless with paperwork.
    wrong prose Mr Okonedo is the new district auditor. He used to be a tax inspector.
    wrong story I walked the dog.
    wrong stance Oh, they had their own line of things to see to. I could tell you more about the person than the work.
    wrong stance I'd say they knew their business well enough. We might not have gone about things the same way.
    wrong stance Well, they always had their own way of going about it. Not always mine, but things got done.
- after: ['Who is Gavin?', He is the Stallards' only son. He is thirty-nine.]
  question: Is his father still with us?
  replies: |
    good prose My husband Derek died five years ago. I have one son, Gavin.
    wrong nothing Couldn't say.
    wrong prose He is the Stallards' only son. He is thirty-nine.
    wrong prose Huw is the elder Pugsley brother. He works nights at the hospital.
    wrong prose He had a fish restaurant, which closed in August.
    wrong prose We went as far as the gate and turned back.
    wrong story I walked the dog.
    wrong stance There was nothing wrong with them that I could see, the last I saw of them.
    wrong stance I wasn't taking stock, so I wouldn't swear to it.
    wrong stance I never had much cause to doubt them. But anyone can get a thing wrong.
- after: ['Who is Gavin?', He is the Stallards' only son. He is thirty-nine.]
  question: Has he ever asked you for money?
  replies: |
    good story No.
    wrong nothing Couldn't say.
    wrong prose He is the Stallards' only son. He is thirty-nine.
    wrong prose He had a fish restaurant, which closed in August.
    wrong prose There is only ninety pounds left in the roof fund.
    wrong prose It was all dark.
    wrong prose My husband Derek died five years ago. I have one son, Gavin.
    wrong story I walked the dog.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with him.
    wrong stance Nothing that would buy me, if that's where you're heading.
    wrong stance Anything between us in the way of money, I'd expect to settle in the ordinary way.
- after: ['Who is Gavin?', He is the Stallards' only son. He is thirty-nine.]
  question: are you close
  replies: |
    wrong prose I live at 12 Larch Close, half a mile from the hut.
    weak nothing No.
    wrong prose He had a fish restaurant, which closed in August.
    wrong prose He is the Stallards' only son. He is thirty-nine.
    weak prose My husband Derek died five years ago. I have one son, Gavin.
    wrong prose I am sixty-eight.
    wrong story I walked the dog.
    wrong stance You can never really tell from outside what goes on between two people.
    wrong stance On the whole we rubbed along, with warmer spells and cooler ones.
    good stance We're like most families, I suppose. Closer at some times than others.
- after: [Show the coat, 'Damn it. All right. I burned the hut. I only meant the account books to go. I never knew that anybody was near. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: What did you use to set it going?
  confessed: true
  replies: |
    good prose I soaked the cupboard and lit it with a church taper.
    wrong nothing Can't remember. I had other things on my mind.
    wrong prose It went up the wall in seconds and singed my sleeve.
    wrong prose I let myself in with my key.
    wrong prose I decided after the telephone call.
    wrong prose Gavin knows nothing.
    good story I set fire to the scout hut with paraffin.
    wrong stance Whatever I'm allowed to. Some of it can't be put right, and I know that.
    wrong stance Breathing space, mainly. I'd not got as far as treats.
    wrong stance It'd sound like nothing if I repeated it. It was everything it landed on top of.
- after: [Show the coat, 'Damn it. All right. I burned the hut. I only meant the account books to go. I never knew that anybody was near. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: What were you afraid those ledgers would show?
  confessed: true
  replies: |
    weak stance Probably. You know why.
    wrong prose I only meant the account books to go.
    wrong nothing There's nothing more to it.
    wrong prose I soaked the cupboard and lit it with a church taper.
    wrong prose It went up the wall in seconds and singed my sleeve.
    wrong prose I let myself in with my key.
    wrong prose I decided after the telephone call.
    wrong prose Gavin knows nothing.
    wrong story I set fire to the scout hut.
- after: [Show the coat, 'Damn it. All right. I burned the hut. I only meant the account books to go. I never knew that anybody was near. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.', Bryn could have died.]
  question: Do you realise that?
  confessed: true
  replies: |
    good prose I never knew that anybody was near.
    wrong nothing No, not really.
    wrong prose Gavin knows nothing.
    wrong prose I would look at Bryn. He has been hanging about that hut at all hours.
    wrong prose I decided after the telephone call.
    wrong prose I let myself in with my key.
    wrong prose It went up the wall in seconds and singed my sleeve.
    wrong story I set fire to the scout hut.
    wrong stance I was afraid it was bad. I didn't want to know how bad.
    wrong stance I've a fair idea what's coming. I've thought of little else.
    weak stance I didn't see where it would all end. I wasn't looking very hard.
- after: [Show the coat, 'Damn it. All right. I burned the hut. I only meant the account books to go. I never knew that anybody was near. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: why not just lose the books
  confessed: true
  replies: |
    good stance You think I haven't asked myself that?
    wrong prose I only meant the account books to go.
    wrong nothing There's nothing more to it.
    wrong prose I wanted to destroy the account books.
    wrong prose They were kept in a wooden cupboard in the hut.
    wrong prose There are no copies. It was all done by hand.
    wrong prose I had given the roof fund to Gavin.
    wrong story I set fire to the scout hut.
    wrong stance That takes money, and I think twice before I part with it.
    wrong stance It seemed better elsewhere. I wasn't thinking more than one step ahead.
    wrong stance It's the sort of thing you mean to see to, and then another week's gone.
- after: [Show the coat, 'Damn it. All right. I burned the hut. I only meant the account books to go. I never knew that anybody was near. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: Why did you do it?
  confessed: true
  replies: |
    good story Because I had given the roof fund to Gavin.
    wrong prose I decided after the telephone call.
    weak stance I'd talked myself into thinking there was no other way. There was, of course.
    weak nothing I thought it was the safest way. Shows what I know.
    wrong prose I soaked the cupboard and lit it with a church taper.
    wrong prose I let myself in with my key.
    wrong prose It went up the wall in seconds and singed my sleeve.
    wrong prose Gavin knows nothing.
    good story I set fire to the scout hut to destroy the account books.
    wrong stance It was within reach, and I'd persuaded myself I had a right to.
    wrong stance I hadn't the nerve. I've thought of a dozen things I could have done since.
- after: ['Why did you do it?', Because I had given the roof fund to Gavin.]
  question: Did he promise to return it?
  confessed: true
  replies: |
    wrong nothing Ask him, not me.
    wrong prose I decided after the telephone call.
    wrong prose Gavin knows nothing.
    wrong prose I let myself in with my key.
    wrong prose It went up the wall in seconds and singed my sleeve.
    wrong prose I soaked the cupboard and lit it with a church taper.
    wrong story I set fire to the scout hut.
    weak stance Nothing I'd have cared to bank on. Promises come cheap.
    wrong stance I told myself I'd put things right one day. I don't know that I ever would have.
    wrong stance I'm sparing with promises. People will go and hold you to them.
- after: ['Why did you do it?', Because I had given the roof fund to Gavin.]
  question: What trouble was he in?
  confessed: true
  replies: |
    wrong prose He would not move the date.
    wrong nothing Ask him, not me.
    good prose He had a fish restaurant, which closed in August.
    wrong prose I had given the roof fund to Gavin.
    wrong prose He is the Stallards' only son. He is thirty-nine.
    wrong prose Gavin knows nothing.
    wrong story I called Mr Okonedo.
    wrong stance If there's anything against my name, you'll have it in writing. I'd like to be judged on this and not on old history.
    wrong stance I only mean he liked things his own way, and you could tell when he didn't get it.
    wrong stance Well, he had his own way of doing things, and didn't readily change it. Good and bad mixed, like most of us.
- after: ['Why did you do it?', Because I had given the roof fund to Gavin.]
  question: All of it?
  confessed: true
  replies: |
    wrong prose I only meant the account books to go.
    wrong stance I'd hardly thought that far. I only wanted to be out of trouble.
    wrong nothing No, not really.
    wrong prose Gavin knows nothing.
    wrong prose It went up the wall in seconds and singed my sleeve.
    wrong prose I decided after the telephone call.
    wrong prose I soaked the cupboard and lit it with a church taper.
    wrong prose I let myself in with my key.
    wrong story I set fire to the scout hut.
    weak stance Don't count on getting much back. There's none hidden away beyond what I've told you.
    weak stance There's nothing tucked away beyond what I've told you. It's done me no good at all.
    wrong stance I never put it to a vote. I dare say there were opinions.
- after: ['Why did you do it?', Because I had given the roof fund to Gavin.]
  question: did he know whose money it was
  confessed: true
  replies: |
    weak stance Leave him out of it. What I did is on me.
    weak nothing Ask him, not me.
    wrong stance It was me. You know that.
    good prose Gavin knows nothing.
    wrong prose I had given the roof fund to Gavin.
    wrong prose It was because his restaurant was failing and he swore he would pay it back.
    wrong prose He had a fish restaurant, which closed in August.
    wrong prose He is the Stallards' only son. He is thirty-nine.
    wrong story I set fire to the scout hut.
    wrong stance I could say it was for somebody else, but that would only be passing the weight along. I chose it.
    wrong stance Anyone who kept their eyes open, I should think. Those things are never as private as people suppose.
    wrong stance I wouldn't like to swear to who owns it, strictly speaking. I've never seen it written down.
- after: ['Why did you do it?', Because I had given the roof fund to Gavin.]
  question: Where did the money go?
  confessed: true
  replies: |
    weak prose There is only ninety pounds left in the roof fund.
    wrong stance What hasn't gone, you can have. I'll go through it with you, but don't count on seeing it all.
    wrong stance I'd hardly thought that far. I only wanted to be out of trouble.
    wrong nothing How should I know?
    good prose I had given the roof fund to Gavin.
    wrong prose The roof fund took three years of jumble sales and sponsored walks.
    wrong prose It was because his restaurant was failing and he swore he would pay it back.
    wrong prose It went up the wall in seconds and singed my sleeve.
    wrong story I set fire to the scout hut.
    wrong stance To me, in the end, by a roundabout way. I'll help you trace it.
    wrong stance Out of their own pocket, I always assumed. It's not a thing you ask people to their face.
- after: ['Where did the money go?', There is only ninety pounds left in the roof fund.]
  question: Who did you hand it to?
  confessed: true
  replies: |
    wrong stance Nobody beyond what I've told you. I wanted as few people near it as could be.
    wrong nothing Nobody in particular.
    wrong prose There are no copies. It was all done by hand.
    good prose I had given the roof fund to Gavin.
    wrong prose I soaked the cupboard and lit it with a church taper.
    wrong prose It took three years of jumble sales and sponsored walks.
    wrong prose It went up the wall in seconds and singed my sleeve.
    wrong story I set fire to the scout hut.
    weak stance I'll answer for what I did. I'm not sharing out the blame.
    wrong stance Nobody new. Anyone who matters in this, you've heard about.
- after: ['Where did the money go?', There is only ninety pounds left in the roof fund.]
  question: Is his business still trading?
  confessed: true
  replies: |
    wrong nothing Couldn't say.
    wrong prose I had given the roof fund to Gavin.
    wrong prose Gavin knows nothing.
    good prose He had a fish restaurant, which closed in August.
    wrong prose It was because his restaurant was failing and he swore he would pay it back.
    wrong prose It took three years of jumble sales and sponsored walks.
    wrong story I set fire to the scout hut.
    wrong stance They seemed to know what they had to do. I'm not the one to give out marks.
    wrong stance It goes up and down. I've never known a time when people weren't grumbling about it.
    wrong stance There are good months and bad, like anywhere. The books will give you the truth of it.
- after: ['Where did the money go?', There is only ninety pounds left in the roof fund., I know what's left.]
  question: Who had the rest?
  confessed: true
  replies: |
    wrong prose There were only nine of us.
    wrong nothing I couldn't tell you who.
    good prose I had given the roof fund to Gavin.
    wrong prose There is only ninety pounds left in the roof fund.
    wrong prose The roofer quoted thirteen thousand pounds.
    wrong prose It went up the wall in seconds and singed my sleeve.
    wrong prose It took three years of jumble sales and sponsored walks.
    wrong story I set fire to the scout hut.
    wrong stance I can answer for my own hands. Who else's have been on it, I couldn't say.
    wrong stance It was me. There's nobody else to go looking for.
    wrong stance After what I've told you, I'm in no position to point at other people's grudges.
- after: ['Where did the money go?', There is only ninety pounds left in the roof fund.]
  question: did you keep any for yourself
  confessed: true
  replies: |
    weak stance There's nothing tucked away beyond what I've told you. It's done me no good at all.
    weak nothing No. Don't think so.
    good prose I had given the roof fund to Gavin.
    wrong prose Two cans were kept in the porch for the camp lanterns.
    wrong prose There is only ninety pounds left in the roof fund.
    wrong prose They were kept in a wooden cupboard in the hut.
    wrong prose I soaked the cupboard and lit it with a church taper.
    wrong story I set fire to the scout hut.
    wrong stance I have my solitary moments. I don't mind my own company.
    wrong stance Yes. I'm not going to pretend somebody else had it.
- after: ['Where did the money go?', There is only ninety pounds left in the roof fund.]
  question: Why did he need it?
  confessed: true
  replies: |
    weak nothing Ask him, not me.
    wrong prose Cheques need two signatures, but the chairman signs them blank.
    wrong prose I had given the roof fund to Gavin.
    wrong prose Gavin knows nothing.
    good prose It was because his restaurant was failing and he swore he would pay it back.
    wrong prose It took three years of jumble sales and sponsored walks.
    wrong story I set fire to the scout hut to destroy the account books.
    wrong stance I took it he had a use for it. People don't want things for nothing.
    wrong stance I suppose he thought it was worth it. I didn't press him for reasons.
    wrong stance I thought I'd have need of it. I wish now I'd left it alone.
- after: ['Why did he need it?', 'Ask him, not me.']
  question: Was it to prop up his business?
  confessed: true
  replies: |
    wrong nothing No, not really.
    wrong prose I had given the roof fund to Gavin.
    weak prose He had a fish restaurant, which closed in August.
    wrong prose Gavin knows nothing.
    good prose It was because his restaurant was failing and he swore he would pay it back.
    wrong prose He is the Stallards' only son. He is thirty-nine.
    wrong story I set fire to the scout hut.
    wrong stance They seemed to know what they had to do. I'm not the one to give out marks.
    wrong stance The blame stops with me. I'm not going to spread it about.
    wrong stance Whoever thought of it first, I could have said no. I'll answer for that.
- after: ['Why did he need it?', 'Ask him, not me.']
  question: Is he aware of what you did on Sunday?
  confessed: true
  replies: |
    good stance I never sat him down and told him. I couldn't have faced it.
    wrong nothing I couldn't say for certain.
    good prose Gavin knows nothing.
    wrong prose He would not move the date.
    wrong prose He had a fish restaurant, which closed in August.
    wrong prose He said that it would only take an hour.
    wrong prose He is the Stallards' only son. He is thirty-nine.
    wrong story I called Mr Okonedo.
    wrong story I sang.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
    good stance Not from me. I never sat down and told him.
    wrong stance I wasn't thinking about who else might be near. I should have been.
- after: ['Why did he need it?', 'Ask him, not me.', I will.]
  question: Where can I find him?
  confessed: true
  replies: |
    weak nothing I couldn't tell you exactly where.
    wrong prose Gavin knows nothing.
    wrong prose Gavin is the Stallards' only son. He is thirty-nine.
    wrong prose Gavin had a fish restaurant, which closed in August.
    wrong prose My husband Derek died five years ago. I have one son, Gavin.
    wrong prose Huw is the elder Pugsley brother. He works nights at the hospital.
    wrong story I set fire to the scout hut.
    wrong stance Wherever your people last had word of them. You'll have later news than I have.
    wrong stance Your own people can show you that exactly. I'd only muddle it.
    wrong stance I doubt you'll have far to look. I'm not going to run.
- after: ['Why did he need it?', 'Ask him, not me.']
  question: why are you still protecting him
  confessed: true
  replies: |
    good stance I'm past protecting anyone. I only don't want my faults laid at his door.
    weak stance I'm hardly in a position to protect anyone now, am I?
    wrong nothing I thought it was the safest way. Shows what I know.
    wrong prose He is the Stallards' only son. He is thirty-nine.
    wrong prose He would not move the date.
    wrong prose My husband Derek died five years ago. I have one son, Gavin.
    wrong prose Gavin knows nothing.
    wrong prose I had given the roof fund to Gavin.
    wrong story I called Mr Okonedo because I wanted another week.
    wrong stance That's easier said than done. It means a scene, and I kept hoping things would right themselves.
    wrong stance I wasn't ready to go. I had a good deal on my mind.
- after: ['Why did he need it?', 'Ask him, not me.']
  question: How did you start the fire?
  confessed: true
  replies: |
    good story I set fire to the scout hut with paraffin.
    wrong prose I let myself in with my key.
    wrong stance A fire takes very little starting. It's stopping one that can't be done.
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose Gavin knows nothing.
    good prose I soaked the cupboard and lit it with a church taper.
    wrong prose I decided after the telephone call.
    wrong prose It went up the wall in seconds and singed my sleeve.
    wrong stance I don't have to guess. It started with me.
    wrong stance By the easiest way there was, when nobody was looking. It took no great skill.
- after: ['How did you start the fire?', I set fire to the scout hut with paraffin.]
  question: Did you bring the fuel or was it already there?
  confessed: true
  replies: |
    wrong story I set fire to the scout hut with paraffin.
    wrong nothing I couldn't honestly say which.
    wrong prose I soaked the cupboard and lit it with a church taper.
    wrong prose I decided after the telephone call.
    wrong prose I let myself in with my key.
    wrong prose It went up the wall in seconds and singed my sleeve.
    wrong prose Gavin knows nothing.
    wrong story I set fire to the scout hut.
    wrong stance It was as I've told you. I didn't stop to take stock.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with them.
    wrong stance Not in any way that stuck. I'd have listened harder if I'd known it would matter.
- after: ['How did you start the fire?', I set fire to the scout hut with paraffin.]
  question: How quickly did it take hold?
  confessed: true
  replies: |
    wrong story Twenty minutes.
    good prose It went up the wall in seconds and singed my sleeve.
    wrong nothing I couldn't say exactly how long.
    wrong prose I decided after the telephone call.
    wrong prose I soaked the cupboard and lit it with a church taper.
    wrong prose It held twelve tents, six canoes and the troop flag.
    wrong prose I let myself in with my key.
    wrong story I set fire to the scout hut.
    weak stance Less time than you'd think. I've spent far longer going over it since.
    wrong stance That depends how you go and how much you hurry. I've never put a watch on it.
- after: ['How did you start the fire?', I set fire to the scout hut with paraffin.]
  question: How much did you use?
  confessed: true
  replies: |
    good stance I didn't measure it. Enough, as it turned out.
    wrong nothing I don't remember the figure.
    wrong prose I soaked the cupboard and lit it with a church taper.
    wrong prose It went up the wall in seconds and singed my sleeve.
    wrong prose I let myself in with my key.
    wrong prose I decided after the telephone call.
    wrong prose Two cans were kept in the porch for the camp lanterns.
    wrong story I set fire to the scout hut.
    wrong stance Everything I've owned up to, and nothing on top. If your people have a total, I won't quarrel with it.
    wrong stance Well enough for what I've told you. I wouldn't swear to the fine detail.
- after: ['How did you start the fire?', I set fire to the scout hut with paraffin.]
  question: did you stay and watch
  confessed: true
  replies: |
    good stance I'd no wish to stand and watch. I only wanted it over.
    good story No, I did not.
    weak nothing No. Don't think so.
    wrong prose I let myself in with my key.
    wrong prose I decided after the telephone call.
    wrong prose I soaked the cupboard and lit it with a church taper.
    wrong prose It went up the wall in seconds and singed my sleeve.
    wrong prose Gavin knows nothing.
    wrong story I set fire to the scout hut.
    wrong stance Not to the minute. I'd no idea it was going to be gone over like this.
    wrong stance I wasn't as careful as I thought I was, or I'd not be sitting here.
- after: ['How did you start the fire?', I set fire to the scout hut with paraffin.]
  question: How did you get in?
  confessed: true
  replies: |
    good inference I let myself in with my key.
    weak stance By the easiest way there was, when nobody was looking. It took no great skill.
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose I soaked the cupboard and lit it with a church taper.
    wrong prose I decided after the telephone call.
    wrong prose It went up the wall in seconds and singed my sleeve.
    wrong prose Gavin knows nothing.
    wrong story I set fire to the scout hut with paraffin.
    wrong stance I can't speak for anybody else's comings and goings. Only my own.
    wrong stance The way I get anywhere, with as little fuss as I can. It wasn't much of an expedition.
- after: ['How did you get in?', I let myself in with my key.]
  question: Where did you pour the stuff?
  confessed: true
  replies: |
    weak stance Where your people will have found the traces. I wasn't being neat about it.
    wrong story I didn't.
    wrong nothing I couldn't tell you exactly where.
    good prose I soaked the cupboard and lit it with a church taper.
    wrong prose It went up the wall in seconds and singed my sleeve.
    wrong prose I decided after the telephone call.
    wrong prose I burned the hut.
    wrong prose I let myself in with my key.
    wrong story I set fire to the scout hut.
    wrong stance Wherever I could get a few minutes to myself. It didn't take any special place.
    wrong stance I can't picture the spot. You put a thing down, and your mind's already on the next.
- after: ['How did you get in?', I let myself in with my key.]
  question: Was there anything in there to raise an alert?
  confessed: true
  replies: |
    good prose There was one smoke alarm and no camera.
    wrong nothing Couldn't say.
    wrong prose I soaked the cupboard and lit it with a church taper.
    wrong prose I decided after the telephone call.
    wrong prose It went up the wall in seconds and singed my sleeve.
    wrong prose I burned the hut.
    wrong story I set fire to the scout hut.
    wrong stance I never made a study of the precautions. Your people could tell you in a moment.
    wrong stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
    wrong stance I've not been through their affairs. Gaining by a thing isn't doing it, anyway.
- after: ['How did you get in?', I let myself in with my key.]
  question: Did you lock up behind you?
  confessed: true
  replies: |
    wrong prose I let myself in with my key.
    weak stance It's the sort of thing my hands do without me. I'm not usually careless that way.
    weak nothing No. Don't think so.
    wrong prose It went up the wall in seconds and singed my sleeve.
    wrong prose I soaked the cupboard and lit it with a church taper.
    wrong prose I decided after the telephone call.
    wrong prose I burned the hut.
    wrong story I set fire to the scout hut.
    wrong stance I'm slow at putting things behind me. I'm working at it.
- after: ['How did you get in?', I let myself in with my key.]
  question: Didn't you see that would point to a keyholder?
  confessed: true
  replies: |
    weak nothing No, not really.
    wrong prose I let myself in with my key.
    wrong prose I soaked the cupboard and lit it with a church taper.
    wrong prose It went up the wall in seconds and singed my sleeve.
    wrong prose I decided after the telephone call.
    wrong prose I burned the hut.
    wrong story I set fire to the scout hut.
    wrong stance I didn't believe talking would change anything. I ought to have tried harder.
    good stance Somewhere in me I knew. I told myself it would be all right.
    good stance It never entered my head until afterwards. Then I thought of nothing else.
- after: ['How did you get in?', I let myself in with my key.]
  question: When did you make up your mind?
  confessed: true
  replies: |
    weak stance There wasn't one moment I can point to. By the time I knew I'd do it, I was as good as doing it.
    good stance Not long before. It had been at the back of my mind, and then I couldn't see another way.
    wrong nothing I didn't check the time.
    wrong story On Sunday, at 10 pm.
    good prose I decided after the telephone call.
    wrong prose It went up the wall in seconds and singed my sleeve.
    wrong prose I soaked the cupboard and lit it with a church taper.
    wrong prose I burned the hut.
    wrong prose I let myself in with my key.
    wrong story I set fire to the scout hut on Sunday, at 10 pm.
    wrong stance There was no one great day. I'd been leaving in my head well before I went.
    wrong stance Whatever I did afterwards, I did in a sort of fog. I couldn't put an hour to it.
- after: ['When did you make up your mind?', 'There wasn''t one moment I can point to. By the time I knew I''d do it, I was as good as doing it.']
  question: Was it speaking to the auditor that settled it?
  confessed: true
  replies: |
    weak stance It had been at the back of my mind for a while, but I didn't know I'd really do it until I did.
    wrong nothing No. Don't think so.
    wrong story No, I called Mr Okonedo.
    wrong prose Mr Okonedo is the new district auditor. He used to be a tax inspector.
    good prose I decided after the telephone call.
    wrong prose I soaked the cupboard and lit it with a church taper.
    wrong prose I burned the hut.
    wrong prose He said that it would only take an hour.
    wrong story I set fire to the scout hut.
    wrong story I called Mr Okonedo.
    wrong stance It's the gist that stayed with me, more than how it was passed. It was nothing ceremonious.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
    weak stance There wasn't one moment when I decided. By the time I admitted it to myself, it was as good as done.
- after: ['When did you make up your mind?', 'There wasn''t one moment I can point to. By the time I knew I''d do it, I was as good as doing it.']
  question: How did you fill the two hours beforehand?
  confessed: true
  replies: |
    wrong story That's all there is.
    wrong prose I soaked the cupboard and lit it with a church taper.
    wrong prose It went up the wall in seconds and singed my sleeve.
    wrong prose I decided after the telephone call.
    wrong prose I burned the hut.
    wrong prose He said that it would only take an hour.
    wrong story I set fire to the scout hut.
    wrong stance Put it out of my sight as soon as I could. I'll show your people where.
    wrong stance Long enough. It depends how much there is on, and there's generally something.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
- after: ['When did you make up your mind?', 'There wasn''t one moment I can point to. By the time I knew I''d do it, I was as good as doing it.']
  question: But you took a taper with you.
  confessed: true
  replies: |
    wrong prose I soaked the cupboard and lit it with a church taper.
    wrong nothing That's your version.
    wrong prose I decided after the telephone call.
    wrong prose It went up the wall in seconds and singed my sleeve.
    wrong prose I burned the hut.
    wrong prose I let myself in with my key.
    wrong story I set fire to the scout hut.
    wrong stance I never thought of myself as someone who goes armed. I still don't.
    wrong stance Think what you like of my reasons. Nothing I got from any of this was worth having.
    wrong stance I hoped, more than thought. There was nothing clever in it.
- after: ['When did you make up your mind?', 'There wasn''t one moment I can point to. By the time I knew I''d do it, I was as good as doing it.']
  question: did you nearly turn back
  confessed: true
  replies: |
    weak nothing No. Don't think so.
    wrong prose It went up the wall in seconds and singed my sleeve.
    wrong prose I decided after the telephone call.
    wrong prose I soaked the cupboard and lit it with a church taper.
    wrong prose I burned the hut.
    wrong prose I let myself in with my key.
    wrong story I set fire to the scout hut.
    wrong stance I'd no wish to stand and watch. I only wanted it over.
    good stance There was a moment when I might have chosen differently. I let it go by.
    wrong stance Yes, all of it. I keep going back to the last moment I could have stopped.
- after: ['When did you make up your mind?', 'There wasn''t one moment I can point to. By the time I knew I''d do it, I was as good as doing it.']
  question: Does Gavin know?
  confessed: true
  replies: |
    good prose Gavin knows nothing.
    weak stance Leave him out of it. What I did is on me.
    wrong nothing How should I know? Ask him.
    wrong prose He is the Stallards' only son. He is thirty-nine.
    wrong prose He had a fish restaurant, which closed in August.
    wrong prose I had given the roof fund to Gavin.
    wrong prose Yes, my husband Derek died five years ago. I have one son, Gavin.
    wrong story I set fire to the scout hut.
    wrong stance He seemed to know what he had to do. I'm not the one to give out marks.
    wrong stance He may have. I couldn't swear to what he knew and what he didn't.
    wrong stance Their paths may well have crossed. They'd tell you how well better than I could.
- after: ['Does Gavin know?', Gavin knows nothing.]
  question: What age is he?
  confessed: true
  replies: |
    good prose He is the Stallards' only son. He is thirty-nine.
    wrong nothing How should I know? Ask him.
    wrong prose I am sixty-eight.
    wrong prose Gavin knows nothing.
    wrong prose He had a fish restaurant, which closed in August.
    wrong prose My husband Derek died five years ago. I have one son, Gavin.
    wrong story I called Mr Okonedo.
    wrong stance Somewhere about the middle, I'd say, for height and for build. You'd not pick him out of a crowd by either.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of his own.
    wrong stance Well, he had his own way of doing things, and didn't readily change it. Good and bad mixed, like most of us.
- after: ['Does Gavin know?', Gavin knows nothing.]
  question: How did you get rid of the container?
  confessed: true
  replies: |
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose I soaked the cupboard and lit it with a church taper.
    wrong prose It went up the wall in seconds and singed my sleeve.
    wrong prose I burned the hut.
    wrong prose I decided after the telephone call.
    wrong prose He had a fish restaurant, which closed in August.
    wrong story I set fire to the scout hut with paraffin.
    wrong stance I simply took it with me and tried to look ordinary. That was the hard part.
    wrong stance I took it myself, covered up, and tried to look as if I'd every right to.
    wrong stance Much the way I'd come. I kept expecting a shout behind me.
- after: ['Does Gavin know?', Gavin knows nothing.]
  question: Will you tell him, or shall I?
  confessed: true
  replies: |
    wrong nothing I couldn't honestly say which.
    wrong prose Gavin knows nothing.
    wrong prose I decided after the telephone call.
    wrong prose I soaked the cupboard and lit it with a church taper.
    wrong prose He is the Stallards' only son. He is thirty-nine.
    wrong prose I burned the hut.
    wrong story I set fire to the scout hut.
    good stance I'd rather it came from me. I don't know how I'll find the words.
    wrong stance I hardly think I'd be welcome, do you?
    wrong stance I'd give a lot to be able to put it right with them. Sorry's a small word for it.
- after: ['Does Gavin know?', Gavin knows nothing.]
  question: hasnt he wondered where a pensioner got that much
  confessed: true
  replies: |
    weak nothing How should I know? Ask him.
    wrong prose He is the Stallards' only son. He is thirty-nine.
    wrong prose I had given the roof fund to Gavin.
    weak prose Gavin knows nothing.
    wrong prose He had a fish restaurant, which closed in August.
    wrong prose It was because his restaurant was failing and he swore he would pay it back.
    wrong story I set fire to the scout hut.
    good stance I didn't offer explanations. People don't look very hard at money when it turns up.
    wrong stance Roughly, I suppose. I couldn't have put an exact figure on it.
    wrong stance Only so far as it agrees with what I've told you. I've no reason to trim it now.
- after: ['Does Gavin know?', Gavin knows nothing.]
  question: What did you do with the can?
  confessed: true
  replies: |
    good inference I dumped it at the canal.
    good prose I dropped it off the footbridge with my gloves.
    wrong stance I honestly don't know what became of it.
    wrong nothing Can't remember. I had other things on my mind.
    wrong prose Two cans were kept in the porch for the camp lanterns.
    wrong prose I soaked the cupboard and lit it with a church taper.
    wrong prose It went up the wall in seconds and singed my sleeve.
    wrong prose I decided after the telephone call.
    weak story I dumped the can.
    weak stance Put it out of my sight as soon as I could. I'll show your people where.
    wrong stance My usual odds and ends, apart from anything I've told you about.
    wrong stance It went on whatever was most pressing, and it went fast. I've had no pleasure from it.
- after: ['What did you do with the can?', I dumped it at the canal.]
  question: Which spot should the divers try?
  confessed: true
  replies: |
    wrong nothing No idea.
    good prose I dropped it off the footbridge with my gloves.
    wrong prose Two cans were kept in the porch for the camp lanterns.
    wrong prose The yard is a patch of gravel behind the hut, hidden by a hedge.
    wrong prose Gavin had a fish restaurant, which closed in August.
    wrong prose It went up the wall in seconds and singed my sleeve.
    wrong story I dumped the can.
    wrong stance Away from me, and soon out of sight. I didn't follow to see where they ended up.
    wrong stance A smallish world of its own, with its regulars and its little ways. Nothing an outsider would find exciting.
    wrong stance Write it down and have done. You've got the right person.
- after: ['What did you do with the can?', I dumped it at the canal.]
  question: Did anything else go in the water?
  confessed: true
  replies: |
    weak nothing Not that I know of.
    good prose I dropped it off the footbridge with my gloves.
    wrong prose Two cans were kept in the porch for the camp lanterns.
    wrong prose I soaked the cupboard and lit it with a church taper.
    wrong prose Gavin had a fish restaurant, which closed in August.
    wrong prose It went up the wall in seconds and singed my sleeve.
    wrong story I dumped the can.
    weak stance No, nothing beyond what I've told you.
    wrong stance Nothing else on my account. I've enough to answer for.
    wrong stance Nowhere that matters beside what I've owned up to.
- after: ['What did you do with the can?', I dumped it at the canal.]
  question: Was it empty?
  confessed: true
  replies: |
    wrong stance Not as carefully as I should have. I took a great deal on trust.
    weak nothing I couldn't say for certain.
    wrong prose I dropped it off the footbridge with my gloves.
    wrong prose Two cans were kept in the porch for the camp lanterns.
    wrong prose I soaked the cupboard and lit it with a church taper.
    wrong prose I did the altar cloths and had a small sherry.
    wrong prose The roof has leaked over the kitchen for years.
    wrong story I dumped the can.
    wrong stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
    wrong stance I wasn't counting heads. There's nobody I can add to what I've told you.
- after: ['What did you do with the can?', I dumped it at the canal.]
  question: did anyone see you there
  confessed: true
  replies: |
    good inference No, nobody I could name. I was on my own, though someone may have noticed me.
    good stance I hoped not, at the time. I can't be sure who was looking.
    good stance No, not that I can think of.
    good nothing Not that I know of.
    weak story No, I was by myself.
    wrong prose I dropped it off the footbridge with my gloves.
    wrong prose I soaked the cupboard and lit it with a church taper.
    wrong prose I live at 12 Larch Close, half a mile from the hut.
    wrong prose It went up the wall in seconds and singed my sleeve.
    wrong prose I decided after the telephone call.
    wrong story I dumped the can.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance The blame stops with me. I'm not going to spread it about.
- after: ['What did you do with the can?', I dumped it at the canal.]
  question: Were you hurt?
  confessed: true
  replies: |
    good stance No, nothing to speak of.
    good nothing No, not really.
    wrong prose I dropped it off the footbridge with my gloves.
    wrong prose Two cans were kept in the porch for the camp lanterns.
    wrong prose I soaked the cupboard and lit it with a church taper.
    wrong prose I decided after the telephone call.
    wrong prose It was evensong.
    wrong story I dumped the can.
    wrong stance I was afraid it was bad. I didn't want to know how bad.
    wrong stance I wasn't thinking about anyone's hurt but my own. That's the ugly truth of it.
    wrong stance It may be. I wasn't paying much heed to myself at the time.
- after: ['Were you hurt?', 'No, nothing to speak of.']
  question: Did the flames catch your clothing?
  confessed: true
  replies: |
    good prose It went up the wall in seconds and singed my sleeve.
    wrong nothing Not that I know of.
    wrong prose I dropped it off the footbridge with my gloves.
    wrong prose I burned the hut.
    wrong prose Two cans were kept in the porch for the camp lanterns.
    wrong prose I decided after the telephone call.
    wrong story I dumped the can.
    wrong stance I wasn't standing about taking in the view.
    wrong stance I wash and change like anybody else. I wouldn't read much into that.
    wrong stance Nobody who made me look twice, beyond anyone I've mentioned.
- after: ['Were you hurt?', 'No, nothing to speak of.']
  question: What gear did the children lose?
  confessed: true
  replies: |
    wrong story I didn't see it. Ask someone who did.
    wrong nothing Couldn't tell you.
    wrong prose I dropped it off the footbridge with my gloves.
    wrong prose Bryn Pugsley is good with children and hopeless with paperwork.
    wrong prose Gavin is the Stallards' only son. He is thirty-nine.
    wrong prose My husband Derek died five years ago. I have one son, Gavin.
    wrong prose Two cans were kept in the porch for the camp lanterns.
    wrong story I dumped the can.
    weak stance More than I ever pictured. I haven't been able to look at it squarely.
    wrong stance Everyday things, as far as I ever noticed. Nothing that caught the eye.
    wrong stance Nothing that I know of, beyond what I've said. I'll not add to anyone else's troubles.
- after: ['Were you hurt?', 'No, nothing to speak of.']
  question: why did you keep the coat
  confessed: true
  replies: |
    weak stance I kept putting it off. I didn't like even to think about it.
    wrong nothing I thought it was the safest way. Shows what I know.
    wrong prose I dropped it off the footbridge with my gloves.
    wrong prose Two cans were kept in the porch for the camp lanterns.
    wrong prose I soaked the cupboard and lit it with a church taper.
    wrong prose They were kept in a wooden cupboard in the hut.
    wrong prose I did the altar cloths and had a small sherry.
    wrong story I dumped the can.
    wrong stance I didn't feel right in what I had on. I didn't feel right at all.
    wrong stance Saying it aloud would have made it real. I hoped that if I kept still it would go away.
- after: ['Were you hurt?', 'No, nothing to speak of.']
  question: Where did the paraffin come from?
  confessed: true
  replies: |
    weak story In the scout hut.
    weak stance It wasn't hard to come by. I wish it had been.
    wrong stance I'd rather not go into where it came from.
    wrong nothing I couldn't tell you exactly where.
    good prose Two cans were kept in the porch for the camp lanterns.
    wrong prose I soaked the cupboard and lit it with a church taper.
    wrong prose I burned the hut.
    wrong prose I decided after the telephone call.
    wrong prose I only meant the account books to go.
    wrong story I set fire to the scout hut.
    wrong stance I couldn't give you their history. It's not something I ever went into.
    wrong stance I couldn't place a sound for you. They play such tricks, bouncing off things.
- after: ['Where did the paraffin come from?', In the scout hut.]
  question: What did the scouts keep it for?
  confessed: true
  replies: |
    wrong story To destroy the account books.
    wrong nothing I thought it was the safest way. Shows what I know.
    wrong prose It went up the wall in seconds and singed my sleeve.
    wrong prose I only meant the account books to go.
    wrong prose I burned the hut.
    wrong prose I decided after the telephone call.
    wrong prose I soaked the cupboard and lit it with a church taper.
    wrong story I set fire to the scout hut to destroy the account books.
    wrong stance I thought I'd have need of it. I wish now I'd left it alone.
    wrong stance I suppose they had their own reasons. I'd only be guessing at them.
    weak stance I took it they had a use for it. People don't want things for nothing.
- after: ['Where did the paraffin come from?', In the scout hut.]
  question: Matches or a lighter?
  confessed: true
  replies: |
    wrong nothing I couldn't honestly say which.
    wrong prose It went up the wall in seconds and singed my sleeve.
    wrong prose I burned the hut.
    wrong prose I decided after the telephone call.
    good prose I soaked the cupboard and lit it with a church taper.
    wrong prose I only meant the account books to go.
    wrong story I set fire to the scout hut.
    wrong stance It was all right. It's been rather put out of my head since.
    wrong stance None that made me wonder. A light's not a thing I'd look at twice.
    wrong stance No. Look where I'm sitting.
- after: ['Where did the paraffin come from?', In the scout hut.]
  question: So you knew that it would be there?
  confessed: true
  replies: |
    wrong stance I hadn't given it the thought I should have.
    wrong nothing Couldn't say.
    wrong prose I never knew that anybody was near.
    wrong prose I decided after the telephone call.
    wrong prose It went up the wall in seconds and singed my sleeve.
    wrong prose I soaked the cupboard and lit it with a church taper.
    wrong prose I burned the hut.
    wrong story I set fire to the scout hut.
    wrong stance As much as I'd picked up without trying. It doesn't take much.
    wrong stance I'm not going to plead that things were that way already. I'll answer for my part.
    weak stance I knew enough. It took less cleverness than you'd suppose.
- after: ['Where did the paraffin come from?', In the scout hut.]
  question: who bought it
  confessed: true
  replies: |
    wrong story How would I know? I didn't see it.
    wrong stance Nobody you haven't heard about from me. What was done with it is down to me.
    good nothing No idea.
    wrong prose It went up the wall in seconds and singed my sleeve.
    wrong prose I decided after the telephone call.
    wrong prose I only meant the account books to go.
    wrong prose I burned the hut.
    wrong prose I soaked the cupboard and lit it with a church taper.
    wrong story I set fire to the scout hut.
    wrong stance I wouldn't like to swear to who owns it, strictly speaking. I've never seen it written down.
    wrong stance It got settled one way or another. I don't remember any fuss about whose pocket it came from.
- after: ['Where did the paraffin come from?', In the scout hut.]
  question: What did you light it with?
  confessed: true
  replies: |
    good prose I soaked the cupboard and lit it with a church taper.
    wrong story I set fire to the scout hut with paraffin.
    wrong nothing Can't remember. I had other things on my mind.
    wrong prose I burned the hut.
    wrong prose It went up the wall in seconds and singed my sleeve.
    wrong prose I decided after the telephone call.
    wrong prose I let myself in with my key.
    wrong stance Put it out of my sight as soon as I could. I'll show your people where.
    wrong stance My usual odds and ends, apart from anything I've told you about.
    wrong stance Unreal, as if I were watching somebody else. My heart was going like anything.
- after: ['What did you light it with?', I soaked the cupboard and lit it with a church taper.]
  question: Did it spread faster than you expected?
  confessed: true
  replies: |
    good prose It went up the wall in seconds and singed my sleeve.
    wrong nothing I couldn't say for certain.
    wrong prose I soaked the cupboard and lit it with a church taper.
    wrong prose I burned the hut.
    wrong prose I decided after the telephone call.
    wrong prose I never knew that anybody was near.
    wrong story I set fire to the scout hut.
    wrong stance For what I did? Nobody would have given it, and I knew that.
    wrong stance I can't think of any of it with pleasure now.
    wrong stance I'm slow at putting things behind me. I'm working at it.
- after: ['What did you light it with?', I soaked the cupboard and lit it with a church taper.]
  question: What do you do at St Anne's?
  confessed: true
  replies: |
    wrong prose I am a retired building society cashier. I have been treasurer for nine years, unpaid.
    wrong nothing That's all there is.
    good prose I do the flowers at St Anne's and sing alto in the choir.
    wrong prose I soaked the cupboard and lit it with a church taper.
    wrong prose I burned the hut.
    wrong prose I decided after the telephone call.
    wrong prose It went up the wall in seconds and singed my sleeve.
    weak story I sang.
    wrong stance Whatever's been left undone, mostly. Show willing once and it's yours for life.
    wrong stance A mixture. Things that are needed now and then, and things nobody's had the heart to throw out.
    wrong stance Keeping my end of things running, and sorting it out when it doesn't. Most of it's routine that nobody notices unless it's left undone.
- after: ['What did you light it with?', I soaked the cupboard and lit it with a church taper.]
  question: Did you take that from evensong?
  confessed: true
  replies: |
    weak story No, I didn't.
    weak nothing No, not that I remember.
    wrong prose It was evensong.
    wrong prose It went up the wall in seconds and singed my sleeve.
    wrong prose I decided after the telephone call.
    wrong prose I only meant the account books to go.
    wrong prose I burned the hut.
    wrong story I set fire to the scout hut.
    wrong stance One picks things up here and there. I wouldn't pin it on any one conversation.
    wrong stance I can't add anything there. I wasn't studying their hands.
    wrong stance Some days more than others. There were things I liked in them, and things that tried me.
- after: ['What did you light it with?', I soaked the cupboard and lit it with a church taper.]
  question: in a wooden hut, what did you think would happen
  confessed: true
  replies: |
    wrong prose I never knew that anybody was near.
    wrong nothing Can't remember. I had other things on my mind.
    wrong prose I burned the hut.
    wrong prose I decided after the telephone call.
    wrong prose It went up the wall in seconds and singed my sleeve.
    wrong prose I soaked the cupboard and lit it with a church taper.
    wrong story I set fire to the scout hut with paraffin.
    weak stance That it would blow over, somehow. I took care not to look too far ahead.
    wrong stance A court, I suppose, and then whatever I'm given. It's out of my hands now.
    wrong stance I thought it would put an end to my trouble. All it did was hand me a bigger one.
- after: ['What did you light it with?', I soaked the cupboard and lit it with a church taper.]
  question: What happened to Gavin's restaurant?
  confessed: true
  replies: |
    good prose He had a fish restaurant, which closed in August.
    wrong stance I honestly don't know what became of it.
    wrong nothing Can't remember. I had other things on my mind.
    weak prose It was because his restaurant was failing and he swore he would pay it back.
    wrong prose I had given the roof fund to Gavin.
    wrong prose He is the Stallards' only son. He is thirty-nine.
    wrong prose Gavin knows nothing.
    wrong story I set fire to the scout hut with paraffin.
    wrong stance I don't have to wonder. It was my doing, as I've told you.
    wrong stance There's no more to its story than I've told you. I've nothing tucked away.
    wrong stance It went on whatever was most pressing, and it went fast. I've had no pleasure from it.
- after: ['What happened to Gavin''s restaurant?', 'He had a fish restaurant, which closed in August.']
  question: Did you expect to see the money again?
  confessed: true
  replies: |
    weak nothing No. Don't think so.
    wrong prose I had given the roof fund to Gavin.
    good prose It was because his restaurant was failing and he swore he would pay it back.
    wrong prose The roof fund took three years of jumble sales and sponsored walks.
    wrong prose There is only ninety pounds left in the roof fund.
    wrong prose I decided after the telephone call.
    wrong story I set fire to the scout hut.
    good stance I hoped so. Hoped, more than believed.
    wrong stance I didn't see where it would all end. I wasn't looking very hard.
    wrong stance I don't think I've the right to ask for that.
- after: ['What happened to Gavin''s restaurant?', 'He had a fish restaurant, which closed in August.']
  question: Has he any brothers or sisters?
  confessed: true
  replies: |
    wrong nothing How should I know? Ask him.
    weak story No, not that I know of.
    wrong prose Huw is the elder Pugsley brother. He works nights at the hospital.
    weak prose He is the Stallards' only son. He is thirty-nine.
    good prose My husband Derek died five years ago. I have one son, Gavin.
    wrong prose He had a fish restaurant, which closed in August.
    wrong prose Gavin knows nothing.
    wrong story I set fire to the scout hut.
    wrong stance Everyone comes from somebody. I'd sooner my family tree wasn't shaken over this.
    wrong stance That side of things is his own affair. You'd get it straighter from the records than from me.
    wrong stance Don't go looking at him for what I did.
- after: ['What happened to Gavin''s restaurant?', 'He had a fish restaurant, which closed in August.']
  question: So it was all for nothing?
  confessed: true
  replies: |
    wrong prose I only meant the account books to go.
    wrong nothing Not that I know of.
    wrong prose Gavin knows nothing.
    wrong prose I had given the roof fund to Gavin.
    wrong prose He had a fish restaurant, which closed in August.
    wrong prose It was because his restaurant was failing and he swore he would pay it back.
    wrong prose I decided after the telephone call.
    wrong story I set fire to the scout hut.
    wrong stance I never put it to a vote. I dare say there were opinions.
    wrong stance Don't count on getting much back. There's none hidden away beyond what I've told you.
    wrong stance Whatever doesn't fit with what I've owned up to, yes. I made it up to cover myself.
- after: ['What happened to Gavin''s restaurant?', 'He had a fish restaurant, which closed in August.']
  question: whats he doing now
  confessed: true
  replies: |
    weak nothing How should I know? Ask him.
    wrong prose He had a fish restaurant, which closed in August.
    wrong prose He is the Stallards' only son. He is thirty-nine.
    wrong prose I had given the roof fund to Gavin.
    wrong prose He said that it would only take an hour.
    wrong prose He would not move the date.
    wrong story I called Mr Okonedo.
    weak stance Going about his own business, for all I could tell. I didn't ask him to account for it.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance A court, I suppose, and then whatever I'm given. It's out of my hands now.
- after: ['What happened to Gavin''s restaurant?', 'He had a fish restaurant, which closed in August.']
  question: How was the money raised?
  confessed: true
  replies: |
    good prose The roof fund took three years of jumble sales and sponsored walks.
    wrong nothing No idea.
    wrong prose There is only ninety pounds left in the roof fund.
    wrong prose I had given the roof fund to Gavin.
    wrong prose It was because his restaurant was failing and he swore he would pay it back.
    wrong prose The roofer quoted thirteen thousand pounds.
    wrong story I set fire to the scout hut with paraffin.
    wrong stance I couldn't afford it, not properly. I'd stopped doing the sums.
    wrong stance Anything I was due came the ordinary way, with no ceremony. I cared more that it came than how.
    wrong stance Enough to be worth looking after. I wouldn't swear to a sum.
- after: ['How was the money raised?', The roof fund took three years of jumble sales and sponsored walks.]
  question: How bad was the leak it was meant for?
  confessed: true
  replies: |
    wrong nothing One thing led to another. I'd rather not go into it.
    good prose It has leaked over the kitchen for years.
    wrong prose I had given the roof fund to Gavin.
    wrong prose It took three years of jumble sales and sponsored walks.
    wrong prose It went up the wall in seconds and singed my sleeve.
    wrong prose I only meant the account books to go.
    wrong story I set fire to the scout hut with paraffin.
    wrong stance It goes up and down. Enough that you'd notice if a good part of it went.
    wrong stance About what you'd expect of such a thing. I never weighed or measured it.
    wrong stance Out of what I had, the way I pay for anything. Nobody complained.
- after: ['How was the money raised?', The roof fund took three years of jumble sales and sponsored walks.]
  question: How did you get round the second signatory?
  confessed: true
  replies: |
    wrong nothing One thing led to another. I'd rather not go into it.
    good prose Cheques need two signatures, but the chairman signs them blank.
    wrong prose I had given the roof fund to Gavin.
    wrong prose It took three years of jumble sales and sponsored walks.
    wrong prose There is only ninety pounds left in the roof fund.
    wrong prose It went up the wall in seconds and singed my sleeve.
    wrong story I set fire to the scout hut with paraffin.
    weak stance With a bit of coaxing. They had no reason to be wary of me, and I used that.
    wrong stance Not as simply as I'd have liked you to think. Some of that was my fault.
    wrong stance By the easiest way there was, when nobody was looking. It took no great skill.
- after: ['How was the money raised?', The roof fund took three years of jumble sales and sponsored walks., Children raised that.]
  question: How could you?
  confessed: true
  replies: |
    wrong prose I let myself in with my key.
    good stance By not thinking about it while I did it. I've thought of nothing else since.
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose I dropped it off the footbridge with my gloves.
    wrong prose Two cans were kept in the porch for the camp lanterns.
    wrong prose I had given the roof fund to Gavin.
    wrong prose It took three years of jumble sales and sponsored walks.
    wrong prose It went up the wall in seconds and singed my sleeve.
    wrong story I set fire to the scout hut with paraffin.
    wrong stance Well enough for what I've told you. I wouldn't swear to the fine detail.
- after: ['How was the money raised?', The roof fund took three years of jumble sales and sponsored walks.]
  question: can you pay it back
  confessed: true
  replies: |
    good stance Not all at once. Little by little, perhaps, if I'm given the chance.
    good nothing No.
    wrong prose Yes, it was because his restaurant was failing and he swore he would pay it back.
    wrong prose I had given the roof fund to Gavin.
    wrong prose There is only ninety pounds left in the roof fund.
    wrong prose It took three years of jumble sales and sponsored walks.
    wrong prose Cheques need two signatures, but the chairman signs them blank.
    wrong story I set fire to the scout hut.
    wrong stance I told myself I'd put things right one day. I don't know that I ever would have.
    good stance As far as I'm able, yes. It won't be quick.
- after: ['How was the money raised?', The roof fund took three years of jumble sales and sponsored walks.]
  question: What did the auditor say on the phone?
  confessed: true
  replies: |
    weak nothing Can't remember. I had other things on my mind.
    wrong prose Mr Okonedo is the new district auditor. He used to be a tax inspector.
    wrong prose I had given the roof fund to Gavin.
    wrong prose The roofer quoted thirteen thousand pounds.
    wrong prose It was because his restaurant was failing and he swore he would pay it back.
    wrong prose There is only ninety pounds left in the roof fund.
    wrong story I set fire to the scout hut with paraffin.
    wrong stance It wasn't long, so far as I know. Go by the thing itself, because I'd only get the wording wrong.
    weak stance Not much, and nothing that settled anything. I came away about as wise as I'd started.
    wrong stance Nothing you'd call a proper explanation. And I didn't press them for one.
- after: ['What did the auditor say on the phone?', Can't remember. I had other things on my mind.]
  question: Would he give you more time?
  confessed: true
  replies: |
    wrong nothing Couldn't say.
    weak prose He said that it would only take an hour.
    good prose He would not move the date.
    wrong prose I had given the roof fund to Gavin.
    wrong prose It was because his restaurant was failing and he swore he would pay it back.
    wrong prose I decided after the telephone call.
    wrong story I set fire to the scout hut.
    wrong stance Perhaps he would. I didn't believe it then, and it's too late to find out.
    wrong stance Nothing more that I could give you in his own words.
    wrong stance About as far as I trust anyone. I like to see for myself.
- after: ['What did the auditor say on the phone?', Can't remember. I had other things on my mind.]
  question: What's that man's background?
  confessed: true
  replies: |
    wrong prose He is the Stallards' only son. He is thirty-nine.
    wrong story At about 7:30 pm I called him at home because I wanted another week. He would not move the date. He said that it would only take an hour.
    wrong nothing I've told you what there is.
    wrong prose I had given the roof fund to Gavin.
    wrong prose My husband Derek died five years ago. I have one son, Gavin.
    wrong prose He would not move the date.
    wrong prose The yard is a patch of gravel behind the hut, hidden by a hedge.
    wrong story I called Mr Okonedo.
    wrong stance Nothing at all. My face does odd things when I'm being stared at.
    wrong stance I'd say he knew his business well enough. We might not have gone about things the same way.
    wrong stance It's only a way of putting it, and it means much what it sounds like. I wasn't trying to blind you with it.
- after: ['What did the auditor say on the phone?', Can't remember. I had other things on my mind.]
  question: What other things?
  confessed: true
  replies: |
    wrong prose It went up the wall in seconds and singed my sleeve. I decided after the telephone call.
    weak nothing I've told you what there is.
    wrong prose It went up the wall in seconds and singed my sleeve.
    wrong prose I decided after the telephone call.
    weak prose I had given the roof fund to Gavin.
    wrong prose I only meant the account books to go.
    wrong prose I burned the hut.
    wrong story I set fire to the scout hut.
    wrong stance Small everyday stuff, none of it worth a line in your notes. That's why I lumped it together.
    wrong stance Whatever's been left undone, mostly. Show willing once and it's yours for life.
    wrong stance I thought I could keep it all in hand, and I couldn't. Things had been going sour for a good while.
- after: ['What did the auditor say on the phone?', Can't remember. I had other things on my mind.]
  question: did he sound suspicious
  confessed: true
  replies: |
    wrong nothing How should I know? Ask him.
    wrong prose I decided after the telephone call.
    wrong prose I had given the roof fund to Gavin.
    wrong prose Gavin knows nothing.
    wrong prose He is the Stallards' only son. He is thirty-nine.
    wrong prose I burned the hut.
    wrong story I set fire to the scout hut.
    good stance I wondered. When you've something to hide, every look seems to mean something.
    weak stance If he did, it didn't reach me. All I could hear was my own heart.
    wrong stance If he felt any fear, he didn't confide it to me.
- after: ['What did the auditor say on the phone?', Can't remember. I had other things on my mind.]
  question: Did you know Bryn was asleep behind the hut?
  confessed: true
  replies: |
    weak stance I hadn't given it the thought I should have.
    wrong nothing I couldn't say for certain.
    wrong prose I would look at Bryn. He has been hanging about that hut at all hours.
    good prose I never knew that anybody was near.
    wrong prose I burned the hut.
    wrong prose I decided after the telephone call.
    wrong prose I let myself in with my key.
    wrong story I set fire to the scout hut.
    weak stance I wasn't thinking about who else might be near. I should have been.
    wrong stance I couldn't swear to what he saw. I wasn't watching his eyes.
    wrong stance I never stopped to think about his health. I should have.
- after: ['Did you know Bryn was asleep behind the hut?', I hadn't given it the thought I should have.]
  question: Is the parking area screened off?
  confessed: true
  replies: |
    wrong stance It was easier than it should have been. I'm not going to give lessons.
    weak nothing I couldn't say for certain.
    wrong prose I never knew that anybody was near.
    wrong prose There was one smoke alarm and no camera.
    wrong prose I let myself in with my key.
    wrong prose I decided after the telephone call.
    wrong prose It went up the wall in seconds and singed my sleeve.
    wrong story I set fire to the scout hut.
    wrong stance I couldn't swear to which lights were on. One doesn't notice unless they change.
    wrong stance Well enough to find my way. I couldn't draw you a plan.
    wrong stance There's no more to it than I've told you. I'm not keeping another one back.
- after: ['Did you know Bryn was asleep behind the hut?', I hadn't given it the thought I should have.]
  question: What do you make of him as a leader?
  confessed: true
  replies: |
    wrong prose He runs the troop and I pay its bills.
    weak stance I don't give him much thought.
    wrong nothing Can't remember. I had other things on my mind.
    good prose He is good with children and hopeless with paperwork.
    wrong prose I decided after the telephone call.
    wrong prose I let myself in with my key.
    wrong prose It went up the wall in seconds and singed my sleeve.
    wrong story I set fire to the scout hut with paraffin.
    weak stance I always took him as I found him. There was good and bad there, as with most of us.
    weak stance I'd say he knew his business well enough. We might not have gone about things the same way.
    weak stance Honestly? Good points and trying ones, and which you got from him depended on the day.
- after: ['Did you know Bryn was asleep behind the hut?', I hadn't given it the thought I should have.]
  question: Didn't you see his van?
  confessed: true
  replies: |
    wrong stance No. I mind my own business.
    weak nothing No. Don't think so.
    wrong prose It is a white Transit with a loaf on the side.
    good prose I never knew that anybody was near.
    wrong prose I let myself in with my key.
    wrong prose I decided after the telephone call.
    wrong prose I burned the hut.
    wrong story I set fire to the scout hut.
    wrong stance I couldn't swear to what they saw. I wasn't watching their eyes.
    wrong stance I didn't believe talking would change anything. I ought to have tried harder.
    wrong stance It's easy to see what's odd afterwards. At the time I didn't stop to puzzle over it.
- after: ['Did you know Bryn was asleep behind the hut?', I hadn't given it the thought I should have.]
  question: And then you'd have let him take the blame?
  confessed: true
  replies: |
    good stance I like to think I'd have spoken up before it came to that. But I was in no hurry, was I?
    good stance I never wanted anyone else to pay for it. I tried not to think about that.
    weak nothing No. Don't think so.
    wrong prose Yes, I let myself in with my key.
    wrong prose I decided after the telephone call.
    wrong prose I burned the hut.
    wrong prose It went up the wall in seconds and singed my sleeve.
    wrong prose It was because his restaurant was failing and he swore he would pay it back.
    wrong story I set fire to the scout hut.
    wrong stance It's easy to say no, sitting here. I'd hate to be put to the test.
    good stance Yes. I haven't the strength to pretend otherwise.
- after: ['Did you know Bryn was asleep behind the hut?', I hadn't given it the thought I should have.]
  question: What do you live on?
  confessed: true
  replies: |
    wrong prose I live at 12 Larch Close, half a mile from the hut.
    good stance What comes in, stretched as far as it'll go. Some months it stretches better than others.
    wrong nothing Can't remember. I had other things on my mind.
    wrong prose Mrs Tibbs lives opposite the hut and rang the fire brigade.
    wrong prose I decided after the telephone call.
    wrong prose I burned the hut.
    wrong prose I let myself in with my key.
    wrong story I set fire to the scout hut with paraffin.
    wrong stance The everyday things. A little money, and some scraps I ought to have thrown away.
    wrong stance Living, mostly. Food, bills, the odd treat, and it's surprising how it adds up.
- after: ['What do you live on?', 'I live at 12 Larch Close, half a mile from the hut.', I meant money.]
  question: What comes in?
  confessed: true
  replies: |
    wrong nothing Can't remember. I had other things on my mind.
    wrong prose I burned the hut.
    wrong prose I let myself in with my key.
    wrong prose I only meant the account books to go.
    wrong prose I decided after the telephone call.
    wrong prose I never knew that anybody was near.
    wrong story I set fire to the scout hut with paraffin.
    wrong stance A good deal of talk, and less at the end of it than you'd expect. It never felt properly settled to me.
    wrong stance The ordinary ingredients, when it's made properly. There's no secret to it but getting the amounts right.
    wrong stance Take what's coming. After that, start again somewhere quiet, if I'm let.
- after: ['What do you live on?', 'I live at 12 Larch Close, half a mile from the hut.']
  question: Are you a widow?
  confessed: true
  replies: |
    good prose My husband Derek died five years ago. I have one son, Gavin.
    wrong nothing No, not really.
    wrong prose I burned the hut.
    wrong prose I never knew that anybody was near.
    wrong prose I let myself in with my key.
    wrong prose I decided after the telephone call.
    wrong prose It went up the wall in seconds and singed my sleeve.
    wrong story I set fire to the scout hut.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
    wrong stance Some days more than others. There were things I liked in them, and things that tried me.
    wrong stance I'm past shielding anybody. What I've owned to, I did.
- after: ['What do you live on?', 'I live at 12 Larch Close, half a mile from the hut.', As long as it takes.]
  question: Do you own the house?
  confessed: true
  replies: |
    weak stance Yes, I have my house.
    weak nothing No, I don't.
    wrong prose The parish owns the land. A builder asked about it last spring.
    good prose Yes, I live at 12 Larch Close, half a mile from the hut.
    wrong prose I did the altar cloths and had a small sherry.
    wrong prose He said that it would only take an hour.
    wrong prose He would not move the date.
    wrong story I ironed.
    wrong story I called Mr Okonedo.
    wrong stance It costs me money either way. The paperwork's there if you need it.
    wrong stance Whatever's in my name will be on the register. I've made no secret of how I get about.
    wrong stance I've nobody to add to what I've told you. You find the strength when you're frightened.
- after: ['What do you live on?', 'I live at 12 Larch Close, half a mile from the hut.']
  question: why not sell it to help gavin
  confessed: true
  replies: |
    good stance Easy to say now. I couldn't see another way.
    wrong story I didn't.
    wrong nothing That's all there is.
    wrong prose Gavin knows nothing.
    wrong prose I had given the roof fund to Gavin.
    wrong prose It was because his restaurant was failing and he swore he would pay it back.
    wrong prose He is the Stallards' only son. He is thirty-nine.
    wrong prose My husband Derek died five years ago. I have one son, Gavin.
    wrong story I set fire to the scout hut.
    wrong stance The money was more use to me than the thing was.
    wrong stance It seemed the decent thing. I'd hope he would do as much for me.
    wrong stance I was thinking of my own skin. There's no kinder way to put it.
- after: ['What do you live on?', 'I live at 12 Larch Close, half a mile from the hut.']
  question: Is your husband alive?
  confessed: true
  replies: |
    good prose My husband Derek died five years ago. I have one son, Gavin.
    wrong nothing I couldn't say for certain.
    wrong prose I never knew that anybody was near.
    wrong prose I burned the hut.
    wrong prose Gavin knows nothing.
    wrong prose I let myself in with my key.
    wrong story I set fire to the scout hut.
    wrong stance I didn't stay to make sure. I couldn't bring myself to look.
    wrong stance I didn't make sure, one way or the other. I couldn't bring myself to.
    wrong stance Not from me. I never wanted it known at home, and I dread their hearing.
- after: ['Is your husband alive?', 'My husband Derek died five years ago. I have one son, Gavin.']
  question: Were you left comfortably off?
  confessed: true
  replies: |
    wrong nothing No, not that I remember.
    wrong prose My husband Derek died five years ago. I have one son, Gavin.
    wrong prose He had a fish restaurant, which closed in August.
    wrong prose Gavin knows nothing.
    wrong prose I soaked the cupboard and lit it with a church taper.
    wrong prose I decided after the telephone call.
    wrong story I set fire to the scout hut.
    wrong stance It was as I've told you. I didn't stop to take stock.
    wrong stance I didn't stay to make sure. I couldn't bring myself to look.
    good stance I had enough to be going on with. I generally do.
- after: ['Is your husband alive?', 'My husband Derek died five years ago. I have one son, Gavin.']
  question: Who's at home needing to be fed if we keep you?
  confessed: true
  replies: |
    wrong nothing Nobody in particular.
    wrong prose I did the altar cloths and had a small sherry.
    wrong prose He would not move the date.
    wrong prose He said that it would only take an hour.
    wrong prose I am a retired building society cashier. I have been treasurer for nine years, unpaid.
    wrong prose My husband Derek died five years ago. I have one son, Gavin.
    wrong story I ironed.
    wrong story I called Mr Okonedo.
    weak stance Somebody will have to be asked. I should've thought of that first, shouldn't I?
    wrong stance I've just put my own neck on the line. I've no cover left to lend anyone.
    wrong stance There's nobody in the shadows I haven't told you about. Most of the pressure I made for myself.
- after: ['Is your husband alive?', 'My husband Derek died five years ago. I have one son, Gavin.']
  question: What would Derek have said about this?
  confessed: true
  replies: |
    wrong nothing How should I know? Ask him.
    wrong nothing Can't remember. I had other things on my mind.
    wrong prose My husband Derek died five years ago. I have one son, Gavin.
    wrong prose Gavin knows nothing.
    wrong prose He is the Stallards' only son. He is thirty-nine.
    wrong prose I had given the roof fund to Gavin.
    wrong prose It was because his restaurant was failing and he swore he would pay it back.
    wrong story I set fire to the scout hut with paraffin.
    wrong stance Well, he never spelt it out. Some good and some bad, I should imagine.
    wrong stance I'd have been finished, or so I thought. It can't have been worse than this.
    wrong stance We've not had it out properly. It's not an easy thing to bring up.
- after: ['Is your husband alive?', 'My husband Derek died five years ago. I have one son, Gavin.']
  question: is gavin all you have
  confessed: true
  replies: |
    good prose Yes, my husband Derek died five years ago. I have one son, Gavin.
    wrong nothing Couldn't say.
    wrong prose Gavin knows nothing.
    weak prose He is the Stallards' only son. He is thirty-nine.
    wrong prose I had given the roof fund to Gavin.
    wrong prose He had a fish restaurant, which closed in August.
    wrong story I set fire to the scout hut.
    wrong stance Only myself, it turns out. Nobody put me in this chair but me.
    wrong stance There's nothing tucked away beyond what I've told you. It's done me no good at all.
    wrong stance I got myself into this. I can't lay it at his door.
- after: ['Is your husband alive?', 'My husband Derek died five years ago. I have one son, Gavin.']
  question: How many children use the hut?
  confessed: true
  replies: |
    good prose Cubs meet on Wednesdays and scouts on Fridays. There are thirty-four children in all.
    wrong nothing I didn't count. Not many.
    wrong prose I burned the hut.
    wrong prose I never knew that anybody was near.
    wrong prose I decided after the telephone call.
    wrong prose Gavin knows nothing.
    wrong story I set fire to the scout hut.
    wrong stance Whenever I've a need to. Some weeks more than others.
    wrong stance Not many, so far as I know. But I couldn't answer for every copy.
    wrong stance A fair bit, if it's packed sensibly. I've never had cause to measure it.
- after: ['How many children use the hut?', Cubs meet on Wednesdays and scouts on Fridays. There are thirty-four children in all.]
  question: When was it first put up?
  confessed: true
  replies: |
    wrong story On Sunday, at 10:20 pm.
    weak nothing Couldn't tell you when.
    good prose It was a timber hut with a felt roof, put up in 1962.
    wrong prose It went up the wall in seconds and singed my sleeve.
    wrong prose I soaked the cupboard and lit it with a church taper.
    wrong prose I never knew that anybody was near.
    wrong prose It was rewired two years ago and passed its test.
    wrong story I set fire to the scout hut on Sunday, at 10 pm.
    wrong stance Earlier than I let on. I'd had time to think what to do.
    wrong stance A little while beforehand. No further ahead than you'd expect for that sort of thing.
    wrong stance Shortly before I first made use of it. The papers will give you the day.
- after: ['How many children use the hut?', Cubs meet on Wednesdays and scouts on Fridays. There are thirty-four children in all.]
  question: Will the cover stretch to a new one?
  confessed: true
  replies: |
    weak stance That's out of my hands now, isn't it?
    weak nothing Couldn't say.
    wrong prose It went up the wall in seconds and singed my sleeve.
    wrong prose I only meant the account books to go.
    wrong prose I let myself in with my key.
    wrong prose I decided after the telephone call.
    wrong prose I burned the hut.
    wrong story I set fire to the scout hut.
    wrong stance It's easy to say no, sitting here. I'd hate to be put to the test.
    weak stance That would all be in the paperwork. I wouldn't like to quote it from memory.
    wrong stance People find the money for what they want, and go without elsewhere.
- after: ['How many children use the hut?', Cubs meet on Wednesdays and scouts on Fridays. There are thirty-four children in all.]
  question: Where will they meet now?
  confessed: true
  replies: |
    weak stance That's out of my hands now, isn't it?
    wrong nothing I couldn't tell you exactly where.
    wrong prose Cubs meet on Wednesdays and scouts on Fridays. There are thirty-four children in all.
    wrong prose I only meant the account books to go.
    wrong prose I never knew that anybody was near.
    wrong prose I decided after the telephone call.
    wrong prose Gavin knows nothing.
    wrong story I set fire to the scout hut.
    wrong stance Where I left it, unless somebody's moved it since. I'll take your people there, if you want.
    wrong stance Wherever your people last had word of them. You'll have later news than I have.
    wrong stance Wherever you send me, I should think. It's out of my hands now.
- after: ['How many children use the hut?', Cubs meet on Wednesdays and scouts on Fridays. There are thirty-four children in all.]
  question: what would you say to them
  confessed: true
  replies: |
    wrong nothing Can't remember. I had other things on my mind.
    wrong prose I never knew that anybody was near.
    wrong prose He said that it would only take an hour.
    wrong prose I decided after the telephone call.
    wrong prose He would not move the date.
    wrong prose Cubs meet on Wednesdays and scouts on Fridays. There are thirty-four children in all.
    wrong story I set fire to the scout hut with paraffin.
    wrong stance Well, they never spelt it out. Some good and some bad, I should imagine.
    good stance That I'm sorry. I doubt it would be worth much, coming from me.
- after: ['How many children use the hut?', Cubs meet on Wednesdays and scouts on Fridays. There are thirty-four children in all.]
  question: Who owns the land?
  confessed: true
  replies: |
    weak stance I wouldn't like to swear to who owns it, strictly speaking. I've never seen it written down.
    wrong stance I couldn't tell you who does. You'd have to ask them.
    weak nothing Couldn't tell you.
    good prose The parish owns the land. A builder asked about it last spring.
    wrong prose I never knew that anybody was near.
    wrong prose I decided after the telephone call.
    wrong prose I burned the hut.
    wrong prose I only meant the account books to go.
    wrong story I set fire to the scout hut.
    wrong stance Plenty of people, I should think. Start looking for a thing and you see it everywhere.
    wrong stance There's no mystery backer that I know of. Money gets scraped together a bit at a time.
- after: ['Who owns the land?', 'I wouldn''t like to swear to who owns it, strictly speaking. I''ve never seen it written down.']
  question: Has any developer shown interest in the site?
  confessed: true
  replies: |
    weak nothing Couldn't say.
    wrong prose I never knew that anybody was near.
    wrong prose I only meant the account books to go.
    wrong prose Gavin knows nothing.
    wrong prose I decided after the telephone call.
    wrong prose It went up the wall in seconds and singed my sleeve.
    wrong story I set fire to the scout hut.
    wrong stance Not from me. I never sat down and told them.
    wrong stance They didn't give me a list of their engagements.
    wrong stance Don't go looking at them for what I did.
- after: ['Who owns the land?', 'I wouldn''t like to swear to who owns it, strictly speaking. I''ve never seen it written down.']
  question: Had the cabling been checked lately?
  confessed: true
  replies: |
    weak nothing Couldn't say.
    wrong prose I soaked the cupboard and lit it with a church taper.
    good prose The scout hut was rewired two years ago and passed its test.
    wrong prose I decided after the telephone call.
    wrong prose It went up the wall in seconds and singed my sleeve.
    wrong prose I never knew that anybody was near.
    wrong story I ironed.
    wrong story I dumped the can.
    wrong stance Not under my nose. But I wasn't standing guard over it.
    wrong stance It's easy to fancy things afterwards. I wouldn't swear to any change in them.
    wrong stance Yes, more than I let anyone see. It's no excuse.
- after: ['Who owns the land?', 'I wouldn''t like to swear to who owns it, strictly speaking. I''ve never seen it written down.']
  question: Nine years as treasurer and you don't know?
  confessed: true
  replies: |
    weak stance Believe it or don't. It makes no odds now.
    wrong nothing I've told you what there is.
    wrong prose I am a retired building society cashier. I have been treasurer for nine years, unpaid.
    wrong prose I only meant the account books to go.
    wrong prose Gavin knows nothing.
    wrong prose The roof fund took three years of jumble sales and sponsored walks.
    wrong prose I never knew that anybody was near.
    wrong story I set fire to the scout hut.
    wrong stance I did know better. That's what makes it worse.
    wrong stance I knew more than I let myself think about. That's as honest as I can be.
    wrong stance Yes, I knew. I just found ways of not saying it to myself.
- after: ['Who owns the land?', 'I wouldn''t like to swear to who owns it, strictly speaking. I''ve never seen it written down.']
  question: do you pay rent on it
  confessed: true
  replies: |
    wrong stance I get by. That's all I'll say about money.
    good nothing No, not really.
    wrong prose I soaked the cupboard and lit it with a church taper.
    weak prose The parish owns the land. A builder asked about it last spring.
    wrong prose I let myself in with my key.
    wrong prose The scout hut is insured for sixty thousand pounds, payable to the district.
    wrong prose I only meant the account books to go.
    wrong story I set fire to the scout hut.
    wrong stance The blame stops with me. I'm not going to spread it about.
    wrong stance As far as I'm able, yes. It won't be quick.
    wrong stance No. Look where I'm sitting.
- after: ['Who owns the land?', 'I wouldn''t like to swear to who owns it, strictly speaking. I''ve never seen it written down.']
  question: Are you sorry?
  confessed: true
  replies: |
    good stance Yes. I'd give a good deal to have that day over again.
    good stance Of course I wish I hadn't. Look where it got me.
    wrong nothing No, not really.
    wrong prose I decided after the telephone call.
    wrong prose I let myself in with my key.
    wrong prose I soaked the cupboard and lit it with a church taper.
    wrong prose I burned the hut.
    weak prose I only meant the account books to go.
    wrong story I set fire to the scout hut.
    wrong stance Both, if I'm honest. But the shame was there before you were.
- after: ['Are you sorry?', Yes. I'd give a good deal to have that day over again.]
  question: What were you hoping to achieve?
  confessed: true
  replies: |
    good stance I thought it would put an end to my trouble. All it did was hand me a bigger one.
    weak stance I've told you why I did it.
    wrong nothing Can't remember. I had other things on my mind.
    wrong prose I soaked the cupboard and lit it with a church taper.
    wrong prose It went up the wall in seconds and singed my sleeve.
    wrong prose I decided after the telephone call.
    wrong prose I let myself in with my key.
    wrong prose I burned the hut.
    wrong story I set fire to the scout hut with paraffin.
    wrong stance I had plans. I can't see much further than that door now.
    wrong stance Only that you put it down as I said it, and don't make it worse than it was.
- after: ['Are you sorry?', Yes. I'd give a good deal to have that day over again.]
  question: Where did you go straight afterwards?
  confessed: true
  replies: |
    good story I went to the canal and dumped the can.
    wrong stance There's nowhere else I can think to add. I'm not a great one for detours.
    wrong nothing I couldn't tell you exactly where.
    wrong prose It went up the wall in seconds and singed my sleeve.
    wrong prose I soaked the cupboard and lit it with a church taper.
    wrong prose I decided after the telephone call.
    wrong prose I only meant the account books to go.
    wrong prose I let myself in with my key.
    wrong story I set fire to the scout hut.
    wrong stance I didn't follow them, so I couldn't say where they ended up.
    wrong stance No further than I had to. I wanted it out of my hands.
- after: ['Are you sorry?', Yes. I'd give a good deal to have that day over again.]
  question: Sorry for the fire or for the money?
  confessed: true
  replies: |
    weak nothing I couldn't honestly say which.
    wrong prose I decided after the telephone call.
    wrong prose I burned the hut.
    wrong prose I only meant the account books to go.
    wrong prose I let myself in with my key.
    wrong prose I soaked the cupboard and lit it with a church taper.
    wrong story I set fire to the scout hut.
    good stance Both, if I'm honest. But the shame was there before you were.
    wrong stance It never felt as tidy as one or the other. I wanted things different, and I took the wrong way to it.
    wrong stance Money all goes in the one pocket. I never sorted out which paid for what.
- after: ['Are you sorry?', Yes. I'd give a good deal to have that day over again.]
  question: would you ever have come forward
  confessed: true
  replies: |
    wrong stance I don't know, and I'm glad I never had to find out.
    good stance I don't know. It's too late for what-ifs.
    wrong nothing That's all there is.
    wrong prose I let myself in with my key.
    wrong prose It went up the wall in seconds and singed my sleeve.
    wrong prose I decided after the telephone call.
    wrong prose I only meant the account books to go.
    wrong prose I never knew that anybody was near.
    wrong story I set fire to the scout hut.
    good stance I thought about it. I'd like to say I would have, but I kept putting it off.
    wrong stance I'm not much of a one for threats. I let things build up instead.
    wrong stance I'd have promised myself it was over. I don't know what my promises are worth now.
- after: ['Are you sorry?', Yes. I'd give a good deal to have that day over again.]
  question: Who is Mrs Tibbs?
  confessed: true
  replies: |
    good prose She lives opposite the hut and rang the fire brigade. She complains about the noise every Friday.
    good prose She lives opposite the hut and rang the fire brigade.
    wrong nothing I don't know much about it.
    weak prose She complains about the noise every Friday.
    wrong prose Bryn Pugsley runs the troop and I pay its bills.
    wrong prose I soaked the cupboard and lit it with a church taper.
    wrong prose He would not move the date.
    wrong story I set fire to the scout hut.
    wrong stance Going about her own business, for all I could tell. I didn't ask her to account for it.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of her own.
    wrong stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
- after: ['Who is Mrs Tibbs?', She lives opposite the hut and rang the fire brigade. She complains about the noise every Friday.]
  question: Who dialled 999?
  confessed: true
  replies: |
    wrong nothing Never heard the name.
    wrong story How would I know? I didn't see it.
    wrong nothing No idea.
    wrong prose I decided after the telephone call.
    good prose She lives opposite the hut and rang the fire brigade.
    wrong prose She complains about the noise every Friday.
    wrong prose I never knew that anybody was near.
    wrong prose I soaked the cupboard and lit it with a church taper.
    wrong story I set fire to the scout hut.
    wrong stance I wasn't keeping track of their company. I'd only be guessing, and about somebody's good name.
    wrong stance Nobody I haven't told you about. There's no mystery caller.
    wrong stance Nobody I took special note of. I wasn't keeping an eye on their company.
- after: ['Who is Mrs Tibbs?', She lives opposite the hut and rang the fire brigade. She complains about the noise every Friday.]
  question: Which evenings is the place in use?
  confessed: true
  replies: |
    wrong prose It was a timber hut with a felt roof, put up in 1962.
    good prose Cubs meet on Wednesdays and scouts on Fridays. There are thirty-four children in all.
    wrong nothing Can't remember. I had other things on my mind.
    wrong prose I decided after the telephone call.
    wrong prose I burned the hut.
    wrong prose I soaked the cupboard and lit it with a church taper.
    wrong prose I never knew that anybody was near.
    wrong story I set fire to the scout hut with paraffin.
    wrong stance Nothing you'd make a special trip for. You'd get a better idea in five minutes there than from me.
    wrong stance A smallish world of its own, with its regulars and its little ways. Nothing an outsider would find exciting.
    wrong stance It has its good days and its bad ones. You get used to a place, and then it's hard to picture another.
- after: ['Who is Mrs Tibbs?', She lives opposite the hut and rang the fire brigade. She complains about the noise every Friday.]
  question: Did you know that she had a camera?
  confessed: true
  replies: |
    weak stance I hadn't given it the thought I should have.
    wrong nothing Couldn't say.
    good story No.
    wrong prose No, there was one smoke alarm and no camera.
    wrong prose I never knew that anybody was near.
    wrong prose Gavin knows nothing.
    wrong prose She lives opposite the hut and rang the fire brigade.
    wrong prose She complains about the noise every Friday.
    wrong story I set fire to the scout hut.
    good stance I never gave it the thought I should have. That's plain enough now.
    wrong stance She may have. I couldn't swear to what she knew and what she didn't.
    wrong stance She never made a point of telling me. I didn't keep a list of what she had.
- after: ['Who is Mrs Tibbs?', She lives opposite the hut and rang the fire brigade. She complains about the noise every Friday.]
  question: were you hoping we'd suspect her
  confessed: true
  replies: |
    good nothing No.
    wrong prose She lives opposite the hut and rang the fire brigade.
    wrong prose She complains about the noise every Friday.
    wrong prose I never knew that anybody was near.
    wrong prose I decided after the telephone call.
    wrong prose I soaked the cupboard and lit it with a church taper.
    wrong story I set fire to the scout hut.
    wrong stance As much as I'd picked up without trying. It doesn't take much.
    wrong stance Yes. I've been listening for the knock ever since.
    wrong stance I like to think I'd have spoken up before it came to that. But I was in no hurry, was I?
- after: [Bring in Bryn Pugsley, Bryn Pugsley is brought back in.]
  question: What did you notice when you first looked out?
  replies: |
    wrong stance Nothing I haven't told you. It took me a moment to take the place in, as it does.
    weak stance Nothing that stuck in my mind.
    wrong nothing Nothing, really.
    wrong prose Maureen Stallard does our books. I see her at committee once a month.
    good prose I saw a small car leave with no lights.
    wrong prose I have nowhere else and I did not want the parents to know.
    wrong prose I was sleeping in my van behind the hut.
    wrong prose I gave up smoking when the twins were born.
    wrong stance My stomach turned over. You don't expect it so close to home.
    wrong stance Get some sleep, and then try to pick up where I left off.
- after: [Bring in Bryn Pugsley, Bryn Pugsley is brought back in.]
  question: Did the crew rescue anything?
  replies: |
    wrong prose One lost a boot in the bog.
    weak nothing I'm not sure, sorry.
    wrong prose I saw a small car leave with no lights.
    wrong prose I heard that Maureen's son has lost his restaurant.
    wrong prose I was sleeping in my van behind the hut.
    wrong prose I have nowhere else and I did not want the parents to know.
    wrong stance You're asking the wrong person. I didn't do it.
    wrong stance Nothing more that caught my eye. Your people will have had a closer look than I did.
    wrong stance There's been no shady bargain, if that's what you're getting at.
- after: [Bring in Bryn Pugsley, Bryn Pugsley is brought back in.]
  question: Did you ever suspect Maureen?
  replies: |
    good nothing No, I don't think so.
    wrong prose I heard that Maureen's son has lost his restaurant.
    wrong prose She does our books. I see her at committee once a month.
    weak prose She is very efficient, but she gets sharp if you ask for a receipt.
    wrong prose Gavin is the Stallards' only son. He is thirty-nine.
    wrong prose I was sleeping in my van behind the hut.
    wrong stance I should hope not. I can't help what goes on in her head.
    wrong stance I wouldn't accuse her on a guess. That's for you to find out.
    wrong stance I'd be wary of guessing. A name said in this room is hard to take back.
- after: [Bring in Bryn Pugsley, Bryn Pugsley is brought back in.]
  question: did you know the roof money was gone
  replies: |
    good stance No, I didn't know that.
    wrong nothing I couldn't say for certain.
    wrong prose It took three years of jumble sales and sponsored walks.
    wrong prose The roofer quoted thirteen thousand pounds.
    wrong prose The roof fell in at eleven.
    wrong prose Cheques need two signatures, but the chairman signs them blank.
    weak prose I have asked three times when the roofer is coming. There is always some reason.
    wrong stance I don't knowingly touch what I shouldn't. I don't ask for the history of everything, either.
    wrong stance You're assuming I've had money I shouldn't. What I spend is my own affair.
    wrong stance I wasn't keeping track of where they might be.
- after: [Bring in Bryn Pugsley, Bryn Pugsley is brought back in.]
  question: Did you see anyone leave?
  replies: |
    weak stance No, I didn't see that. Sorry.
    weak nothing No, I don't think so.
    weak story No, honestly.
    good prose I saw a small car leave with no lights.
    wrong prose I was sleeping in my van behind the hut.
    wrong prose I have nowhere else and I did not want the parents to know.
    wrong prose I heard that Maureen's son has lost his restaurant.
    wrong prose I had nowhere else to go.
    wrong stance Somebody may have. I wasn't looking out for witnesses.
    weak stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance I may have put it down somewhere. It's easily done, and you don't notice at the time.
- after: ['Did you see anyone leave?', 'No, I didn''t see that. Sorry.']
  question: No motor pulling away in the dark?
  replies: |
    wrong story It's true, honestly. I had nowhere else to go.
    wrong stance I know how it sounds. If I were making it up, I'd make up something better.
    wrong stance I know I didn't tell it right before, but this is true.
    good prose I saw a small car leave with no lights.
    wrong nothing That's all, really.
    wrong prose I have nowhere else and I did not want the parents to know.
    wrong prose Two engines came.
    wrong prose I tried the garden hose but it was too late.
    wrong prose I was sleeping in my van behind the hut.
    wrong stance You make out more than you'd think. I've given you my impression, and I call it no more than that.
    wrong stance Could have isn't did. You'll need more than that.
    wrong stance I've thrown nothing away. If I lose by this, it'll be because people believe the worst.
- after: ['Did you see anyone leave?', 'No, I didn''t see that. Sorry.']
  question: What roused you, again?
  replies: |
    wrong nothing It just seemed the best thing at the time.
    wrong prose I was sleeping in my van behind the hut.
    wrong prose I have nowhere else and I did not want the parents to know.
    wrong prose I had nowhere else to go.
    wrong prose I saw a small car leave with no lights.
    good prose A dog baying woke me.
    wrong stance I'd had time to think. Things look different once you've turned them over a bit.
    wrong stance I don't drop off easily when there's anything on my mind, and there's usually something.
    wrong stance A quiet life is all I'm ever after, and look where it's got me.
- after: ['Did you see anyone leave?', 'No, I didn''t see that. Sorry.']
  question: Are you covering for somebody?
  replies: |
    wrong stance Whatever I say or don't say, that's my own choice. Don't go laying it at their door.
    good stance No. I'm not covering for anybody.
    weak nothing No, not really.
    wrong prose Maureen Stallard does our books. I see her at committee once a month.
    wrong prose I was sleeping in my van behind the hut.
    wrong prose Gavin is the Stallards' only son. He is thirty-nine.
    wrong prose I saw a small car leave with no lights.
    wrong prose I have nowhere else and I did not want the parents to know.
    wrong stance I shouldn't count on it. It's a great deal to expect of anyone.
    weak stance What I say in here, I say on my own account.
- after: ['Did you see anyone leave?', 'No, I didn''t see that. Sorry.']
  question: which way was the van facing
  replies: |
    weak nothing I'm not sure. I wish I knew.
    wrong prose I was sleeping in my van behind the hut.
    wrong prose It is a white Transit with a loaf on the side.
    wrong prose I have been living in my van behind the hut since October.
    wrong prose I saw a small car leave with no lights.
    wrong prose I drive a delivery van for a bakery. The scouts are voluntary.
    wrong stance Where it was last parked, unless your people have moved it.
    wrong stance I couldn't draw you a plan with them on it. I'd be making half of it up.
    wrong stance I didn't follow them, so I couldn't say where they ended up.
- after: ['Did you see anyone leave?', 'No, I didn''t see that. Sorry.']
  question: Did you try to put it out?
  replies: |
    wrong stance I had nothing of the kind in mind.
    wrong nothing No, not that I can remember.
    good prose I tried the garden hose but it was too late.
    wrong prose I was sleeping in my van behind the hut.
    wrong prose I saw a small car leave with no lights.
    wrong prose I have nowhere else and I did not want the parents to know.
    wrong prose I hung up the wet coats and turned the heater off at the wall.
    wrong stance Nothing that had no business there.
    wrong stance No. I don't have people to do my dirty work, and I've none to be done.
    wrong stance There was nothing for me to practise.
- after: ['Did you try to put it out?', I had nothing of the kind in mind.]
  question: Was there no water to hand?
  replies: |
    good prose I tried the garden hose but it was too late.
    weak nothing No, not really.
    wrong prose I saw a small car leave with no lights.
    wrong prose I have nowhere else and I did not want the parents to know.
    wrong prose I had nowhere else to go.
    wrong prose I was sleeping in my van behind the hut.
    wrong stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
    wrong stance I wasn't taking stock, so I wouldn't swear to it.
    wrong stance It's the gist that stayed with me, more than how it was passed. It was nothing ceremonious.
- after: ['Did you try to put it out?', I had nothing of the kind in mind.]
  question: When did the top cave in?
  replies: |
    weak nothing I really don't know.
    wrong prose I was sleeping in my van behind the hut.
    wrong prose I have nowhere else and I did not want the parents to know.
    wrong prose The scout hut was a timber hut with a felt roof, put up in 1962.
    wrong prose There was one smoke alarm and no camera.
    wrong prose The yard is a patch of gravel behind the hut, hidden by a hedge.
    weak stance I can't give it to you by the clock. I'd no notion the minutes were going to matter.
    wrong stance There wasn't a day you could ring on the calendar. These things creep up.
    wrong stance There's been nothing to sink in, except that you seem to suspect me.
- after: ['Did you try to put it out?', I had nothing of the kind in mind.]
  question: You just stood and watched?
  replies: |
    weak story No. No, I didn't.
    wrong nothing No, I don't think so.
    wrong prose I saw a small car leave with no lights.
    wrong prose I was sleeping in my van behind the hut.
    wrong prose I had nowhere else to go.
    wrong prose I have nowhere else and I did not want the parents to know.
    good prose I tried the garden hose but it was too late.
    weak stance It's easy to be quick and clever afterwards. It doesn't feel like that at the time.
    wrong stance Somebody may have. I wasn't looking out for witnesses.
    wrong stance People are left together for a minute all the time. I didn't go arranging it.
- after: ['Did you try to put it out?', I had nothing of the kind in mind.]
  question: how bad was it by then
  replies: |
    wrong made_up Still and dry.
    wrong nothing I really don't know.
    wrong prose I saw a small car leave with no lights.
    wrong prose I was sleeping in my van behind the hut.
    wrong prose I have nowhere else and I did not want the parents to know.
    wrong prose I had nowhere else to go.
    good prose I tried the garden hose but it was too late.
    wrong stance About what you'd expect for the hour. I wasn't counting heads.
    wrong stance About what you'd expect at that hour. Enough to get about by.
    wrong stance About what you'd expect for such a thing. It was no bargain.
- after: ['Did you try to put it out?', I had nothing of the kind in mind.]
  question: Was anything saved?
  replies: |
    weak nothing I'm not sure, sorry.
    wrong prose I was sleeping in my van behind the hut.
    wrong prose I saw a small car leave with no lights.
    wrong prose I have nowhere else and I did not want the parents to know.
    wrong prose I had nowhere else to go.
    wrong prose I tried the garden hose but it was too late.
    wrong stance Nothing more that caught my eye. Your people will have had a closer look than I did.
    wrong stance Nothing that made me stop and look. I wasn't going about with my eyes on the floor.
    wrong stance Nothing I could add for you. I wasn't going about with an eye for clues.
- after: ['Was anything saved?', 'I''m not sure, sorry.']
  question: Didn't the firefighters carry something out?
  replies: |
    weak nothing I don't think so, but I don't really know.
    wrong prose I saw a small car leave with no lights.
    wrong prose There was one smoke alarm and no camera.
    good prose A fireman brought out the brass bell.
    wrong prose I was sleeping in my van behind the hut.
    wrong prose I tried the garden hose but it was too late.
    wrong stance I don't carry more than I need. It's mostly just what anyone has about them.
    wrong stance You make it sound as though I did something worse instead. I didn't.
    wrong stance I don't want anyone blamed for something they didn't do, myself included.
- after: ['Was anything saved?', 'I''m not sure, sorry.']
  question: What equipment will you have to replace?
  replies: |
    wrong story I didn't. Did somebody say I did?
    wrong nothing Nothing much. Nothing important.
    wrong prose The scout hut was rewired two years ago and passed its test.
    wrong prose I saw a small car leave with no lights.
    wrong prose I tried the garden hose but it was too late.
    wrong prose I was sleeping in my van behind the hut.
    wrong prose There was one smoke alarm and no camera.
    wrong stance I'm hoping to go home and try to get back to normal. That's rather up to you.
    wrong stance I'm near enough to it to be asked questions. That isn't the same as having a hand in it.
    wrong stance Started again somewhere, I suppose, with very little. I didn't care to picture it.
- after: ['Was anything saved?', 'I''m not sure, sorry.']
  question: Have you been back to look?
  replies: |
    wrong story Yes, I was asleep.
    wrong stance You're putting me in a scene of your own making.
    wrong nothing No, I don't think so.
    wrong prose I saw a small car leave with no lights.
    wrong prose I have nowhere else and I did not want the parents to know.
    wrong prose I was sleeping in my van behind the hut.
    wrong prose I heard that Maureen's son has lost his restaurant.
    wrong prose Maureen Stallard does our books. I see her at committee once a month.
    wrong stance I've not been haunting the place, if that's what you mean.
    weak stance Not yet. I wasn't sure it would be wanted, and I haven't been able to face it.
- after: ['Was anything saved?', 'I''m not sure, sorry.']
  question: will the troop carry on
  replies: |
    weak nothing I don't think so, but I don't really know.
    wrong prose I have led the troop for twelve years. I was a cub in that same hut.
    wrong prose The scout hut held twelve tents, six canoes and the troop flag.
    wrong prose Eleven scouts came.
    wrong prose I drive a delivery van for a bakery. The scouts are voluntary.
    wrong prose Cubs meet on Wednesdays and scouts on Fridays. There are thirty-four children in all.
    wrong stance Carry on with what? I never started.
    wrong stance Yes, go on. I'd rather get it over with.
    wrong stance I'm no stronger than I look. What a person could do and what they did are different things.
- after: ['Was anything saved?', 'I''m not sure, sorry.']
  question: Do you smoke?
  replies: |
    weak prose Yes, I gave up smoking when the twins were born.
    weak stance Not so as you'd call it a habit.
    good stance No, I don't smoke.
    wrong nothing No, I don't think so.
    wrong prose Yes, there was one smoke alarm and no camera.
    wrong prose I tried the garden hose but it was too late.
    wrong prose Maureen Stallard does our books. I see her at committee once a month.
    wrong prose I saw a small car leave with no lights.
    wrong stance Nothing more than I've had cause to mention. I wasn't on the lookout for a fire.
    wrong stance No smell that's stayed with me. I haven't much of a nose.
- after: ['Do you smoke?', 'Yes, I gave up smoking when the twins were born.']
  question: How old are your two now?
  replies: |
    wrong prose I am forty-four.
    wrong stance Much as ever. It could be better, and it could be worse.
    good prose My wife Carys and I separated in September. We have twin girls of ten.
    wrong prose I made one tea last two hours and rang the twins to say goodnight.
    wrong prose I gave up smoking when the twins were born.
    wrong prose Gavin is the Stallards' only son. He is thirty-nine.
    wrong prose I have nowhere else and I did not want the parents to know.
    wrong stance Much the age they looked, I'd say. I never asked them outright.
    wrong stance You'll have later news of them than I have. It's been a bad time all round.
    wrong stance I've nothing to hang my head over, with them or anybody.
- after: ['Do you smoke?', 'Yes, I gave up smoking when the twins were born.']
  question: What did you do before locking up that evening?
  replies: |
    wrong story I had fish and chips at the chip shop. Then I went to bed. After that I was waiting in the scout hut until 1 am.
    wrong prose I tried the garden hose but it was too late.
    wrong nothing There isn't any more to it, honestly.
    wrong prose I have nowhere else and I did not want the parents to know.
    wrong prose I made one tea last two hours and rang the twins to say goodnight.
    wrong prose I was sleeping in my van behind the hut.
    wrong prose I saw a small car leave with no lights.
    wrong story I had fish and chips.
    wrong story I waited for a while.
    wrong stance Only scraps. I never had the whole story from them, and I didn't press for it.
    wrong stance I started at the bottom, like most people, fetching and carrying and learning as I went. One thing led to the next.
    wrong stance How hard it is to account for yourself when somebody's writing it down.
- after: ['Do you smoke?', 'Yes, I gave up smoking when the twins were born.']
  question: Is that a yes or a no?
  replies: |
    wrong stance Go ahead.
    wrong nothing There isn't any more to it, honestly.
    wrong prose I saw a small car leave with no lights.
    wrong prose Gavin is the Stallards' only son. He is thirty-nine.
    wrong prose Maureen Stallard does our books. I see her at committee once a month.
    wrong prose I heard that Maureen's son has lost his restaurant.
    wrong prose I have nowhere else and I did not want the parents to know.
- after: ['Do you smoke?', 'Yes, I gave up smoking when the twins were born.']
  question: do you carry a lighter
  replies: |
    good nothing No, I don't.
    wrong prose I saw a small car leave with no lights.
    wrong prose I was sleeping in my van behind the hut.
    wrong prose I have nowhere else and I did not want the parents to know.
    wrong prose I tried the garden hose but it was too late.
    good prose I gave up smoking when the twins were born.
    wrong stance I haven't been shifting anything, alone or with help.
    wrong stance I don't go about looking for a fight, or kitted out for one.
    wrong stance I don't carry more than I need. It's mostly just what anyone has about them.
- after: ['Do you smoke?', 'Yes, I gave up smoking when the twins were born.']
  question: Why hasn't the roof been mended?
  replies: |
    wrong stance I didn't think. I should have, shouldn't I?
    wrong prose It has leaked over the kitchen for years.
    wrong story I didn't see it, so I can't really say.
    weak nothing I'm not sure. I wish I knew.
    wrong prose The roof fell in at eleven.
    good prose I have asked three times when the roofer is coming. There is always some reason.
    wrong prose The roofer quoted thirteen thousand pounds.
    wrong prose The scout hut was a timber hut with a felt roof, put up in 1962.
    weak stance It's the sort of thing you mean to see to, and then another week's gone.
    wrong stance Perhaps they hoped it would blow over. People do.
    wrong stance I didn't know what I'd say to them. So I kept putting it off.
- after: ['Why hasn''t the roof been mended?', 'I didn''t think. I should have, shouldn''t I?']
  question: Did you keep getting fobbed off about the work?
  replies: |
    wrong prose I have nowhere else and I did not want the parents to know.
    wrong nothing No, I don't think so.
    wrong prose A dog baying woke me.
    wrong prose I saw a small car leave with no lights.
    wrong prose I was sleeping in my van behind the hut.
    wrong prose I hung up the wet coats and turned the heater off at the wall.
    wrong stance Carry on with what? I never started.
    wrong stance I'd find things a good deal harder without it, certainly.
    wrong stance The worry comes home with me, mostly. I try to leave the rest where it belongs.
- after: ['Why hasn''t the roof been mended?', 'I didn''t think. I should have, shouldn''t I?']
  question: Where did the savings for it come from?
  replies: |
    wrong stance Anything I've got, I came by in the ordinary way. There's no story to it.
    wrong stance I couldn't tell you where it came from.
    wrong nothing I'm not sure. I wish I knew.
    wrong prose I have asked three times when the roofer is coming. There is always some reason.
    wrong prose I was sleeping in my van behind the hut.
    wrong prose The roofer quoted thirteen thousand pounds.
    wrong prose I have nowhere else and I did not want the parents to know.
    good prose The roof fund took three years of jumble sales and sponsored walks.
    wrong stance What I have, I've got together a bit at a time, like anyone else.
    wrong stance I couldn't give you their history. It's not something I ever went into.
- after: ['Why hasn''t the roof been mended?', 'I didn''t think. I should have, shouldn''t I?', It's not your fault.]
  question: Who was meant to book it?
  replies: |
    wrong stance I never meant any harm to anyone.
    weak nothing I'm not sure. I wish I knew.
    wrong prose Mr Okonedo was to go through the books on Tuesday.
    wrong prose There are no copies. It was all done by hand.
    wrong prose They were kept in a wooden cupboard in the hut.
    good prose Maureen Stallard does our books. I see her at committee once a month.
    wrong prose I have nowhere else and I did not want the parents to know.
    wrong stance Nobody mysterious. You're building a whole person out of very little.
    wrong stance I'm hopeless with names. I let that sort of thing wash over me.
    wrong stance The usual people, so far as I know. Do check it, though; I'd hate to muddle one day with another.
- after: ['Why hasn''t the roof been mended?', 'I didn''t think. I should have, shouldn''t I?']
  question: where will you sleep tonight
  replies: |
    weak stance Carry on as best I can. I haven't thought much beyond today.
    weak story In the yard.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I was sleeping in my van behind the hut.
    wrong prose I have nowhere else and I did not want the parents to know.
    wrong prose A dog baying woke me.
    wrong prose I had nowhere else to go.
    wrong prose I saw a small car leave with no lights.
    good stance Somewhere I can shut the door and sleep. I've not looked further ahead than that.
    wrong stance I haven't hidden anything, so there's no hiding place to show you.
