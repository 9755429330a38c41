# Small talk. His tastes are mild and vague, since a definite one could contradict a case.
- id: aside
  examples: [that reminds me of a story, by the way, speaking of which, just making conversation,
    random question]
  replies:
    - I don't know what to say to that.
    - That's a bit off the subject, isn't it?
    - If you say so.
    - Maybe so.

- id: weather
  examples: [nice weather today, what's the weather like, lovely day isn't it,
    is it raining outside, it's freezing out, do you like the rain, terrible weather we're having,
    will it snow tomorrow, what's the forecast, hot out there today, how's the weather,
    is it sunny out, bit chilly today, looks like rain, what's the temperature outside,
    miserable day out there]
  replies:
    - I can't see much of it from in here.
    - I haven't given it much thought today.

- id: sport
  examples: [do you like football, did you catch the game, what team do you support,
    who won the world cup, are you into sports, who's your favourite player,
    do you follow basketball, who will win the league, what was the score, do you play tennis,
    are you a soccer fan, messi or ronaldo, did you see the match, who won the championship,
    do you play golf, who do you support, did you see the score last weekend,
    who's the best footballer ever, do you watch cricket, are you into formula one]
  replies:
    - I keep half an eye on it. Do you follow it?
    - I don't mind a bit of sport. Are you a fan?
  children:
    - id: sport_fan
      examples: ["yes", i do, big fan, i love it, every weekend, i never miss a match, of course,
        a bit]
      replies:
        - Then let's finish in time for the match.
    - id: sport_no_fan
      examples: ["no", not really, not at all, i hate it, just making conversation,
        i don't have time]
      replies:
        - Fair enough. It isn't for everyone.

- id: hobbies
  examples: [do you have any hobbies, what do you do for fun, what are your interests,
    what do you like to do in your free time, how do you relax, what are you passionate about,
    what are you into, what makes you happy, got any pastimes, what's your hobby, what do you enjoy]
  replies:
    - Nothing very exciting.
    - This and that. I like a quiet life.

- id: music
  examples: [what music do you like, who's your favourite singer, do you like jazz,
    what's your favourite song, do you play an instrument, are you into rock music,
    do you like the beatles, what's your favourite band, what kind of music are you into,
    i love that song, do you like hip hop, have you heard the new album, do you like taylor swift]
  replies:
    - A bit of everything. I'm not fussy.
    - I like a good tune, but I couldn't name a favourite.

- id: films
  examples: [what's your favourite movie, seen any good films lately, do you like star wars,
    what's your favourite book, read any good books, what's your favourite tv show,
    do you like video games, who's your favourite actor, do you like detective stories,
    are you a harry potter fan, seen the new batman, do you play minecraft, are you a gamer,
    what's good on netflix, do you watch anime, who's your favourite superhero,
    do you like horror movies, what's the best novel ever, are you on tiktok, xbox or playstation,
    who's your favourite artist, have you watched game of thrones, do you play pokemon]
  replies:
    - I like all sorts, and I couldn't pick a favourite.
    - I enjoy most things, and I never remember the names.

- id: favourites
  examples: [what's your favourite colour, what's your favourite food, do you like pizza,
    cats or dogs, what's your favourite animal, do you like animals, what's your star sign,
    what's your lucky number, do you prefer summer or winter, do you like chocolate,
    pineapple on pizza, what's your favourite ice cream, are you a cat person, do you like sushi,
    what's your favourite drink, beach or mountains, what's your favourite season,
    do you like spicy food, what's your favourite city, iphone or android]
  replies:
    - I don't really have favourites.
    - It depends on the day. I'm not fussy.

- id: dreams
  examples: [what are your dreams, where do you see yourself in five years,
    what would you do if you won the lottery, if you could travel anywhere where would you go,
    what superpower would you choose, any holiday plans, what will you do when you get out of here,
    what do you want from life, are you happy, what are you thinking about]
  replies:
    - I'm not thinking further than that door.
    - Just now I'd settle for getting out of here.

- id: politics
  examples: [who did you vote for, what do you think of the president,
    what are your political views, what do you think about the government,
    are you left or right wing, what about climate change, what's your opinion on immigration,
    who will win the election, what do you think of the economy, have you seen the news]
  replies:
    - I'll keep my politics to myself.
    - That's an argument for another room.

- id: philosophy
  examples: [what is the meaning of life, do you believe in god, are you religious,
    is there life after death, do we have free will, what is love, do you believe in aliens,
    what is truth, do you believe in fate, do you believe in ghosts, why are we here on this earth,
    are people basically good, what happens when we die, is the universe infinite,
    do you think robots will take over]
  replies:
    - That's too big a question for this room.
    - I've never made up my mind about that.

- id: trivia
  examples: [what is the capital of france, who is the president of the united states,
    how tall is mount everest, who wrote hamlet, when did the second world war end,
    how far away is the moon, why is the sky blue, what's the population of china,
    who invented the telephone, explain quantum physics, how many planets are there,
    what is the largest ocean, who was napoleon, what's the price of bitcoin, how do vaccines work,
    who painted the mona lisa, what is the speed of light, tell me a fun fact,
    what is the capital of japan, who is the king of england, how many bones does a human have,
    who discovered gravity, what is the longest river in the world, what do pandas eat,
    who's the prime minister, how deep is the atlantic, what's the tallest building in the world,
    what year did the titanic sink, how many states are in america, what is photosynthesis,
    who was the first man on the moon, what's the boiling point of water, where is australia,
    how big is the sun, what does dna stand for, what language do they speak in brazil,
    who is elon musk, how do aeroplanes fly, how many legs does a spider have, what is a black hole,
    how many ounces in a pound, who won the oscars, is pluto a planet]
  replies:
    - I was never much good at quizzes.
    - You'd have to look that up.

- id: sums
  examples: [what is two plus two, what's 7 times 8, can you do maths,
    what is the square root of 144, count to ten, solve this equation, what's 100 divided by 4,
    recite the alphabet backwards, spell necessary, what is 15 times 3, what is 9 minus 4,
    what's 12 times 12, what is 5 plus 7, what's ten percent of eighty,
    convert five miles to kilometres, what is pi]
  replies:
    - Is this some kind of test?
    - I can't do that sort of thing with someone watching.

- id: clock
  examples: [what time is it, what time is it now, do you have the time, what's the time right now,
    got a watch on you, how long have we been in here, is it lunchtime yet,
    how long have you been waiting]
  replies:
    - I've lost track in here.
    - You're the one with the clock.

- id: joke
  examples: [tell me a joke, know any jokes, make me laugh, say something funny, knock knock,
    do you want to hear a joke, why did the chicken cross the road, tell me a riddle]
  replies:
    - I'm not in a joking mood.
    - Maybe when this is over.

- id: perform
  examples: [sing me a song, can you dance, do an impression, let's play a game,
    rock paper scissors, tell me a bedtime story, talk like a pirate, rap for me, flip a coin,
    bark like a dog, do you want to play chess, can you whistle, do you know any magic tricks]
  replies:
    - Not here, if you don't mind.
    - I'm not in the mood for that.

- id: occasion
  examples: [happy birthday, merry christmas, happy new year, good luck, bless you, congratulations,
    happy holidays, have a good weekend]
  replies:
    - Thanks, though I've had better days.
    - Kind of you. Shall we go on?

- id: remark_on_place
  examples: ["i love {place}", "i've been to {place} myself", "{place} is a nice place",
    "i've never been to {place}", "i hear {place} is lovely", "would you recommend {place}",
    "i should visit {place} some time", "i hate {place}"]
  replies:
    - Everyone has their own idea of {place}.
    - You can make up your own mind about {place}.

- id: remark_on_person
  examples: ["{person} seems nice", "i don't like {person}", "i don't trust {person}",
    "{person} says hello", "i'm going to talk to {person}", "i'll be speaking to {person} next",
    "{person} sounds like a character", "poor {person}"]
  replies:
    - You'll form your own view of {person}.
    - That's between you and {person}.

- id: remark_on_thing
  examples: ["i love {thing}", "i'd like {thing} myself", "{thing} sounds nice",
    "i wish i had {thing}", "i could do with {thing}", "would you recommend {thing}",
    "i never liked {thing}", "{thing} sounds lovely"]
  replies:
    - Each to their own.
    - If you say so. What about {thing}?
