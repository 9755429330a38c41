- after: ['', 'Money is missing from Harbour Lights, a charity for the housebound. Three transfers were made from the minibus fund, the last at the charity''s office on Friday, October 6th, between 1 and 1:30 pm. Gordon Ellery is the treasurer. Nasreen Qadir, the administrator, raised the alarm and is a witness. Ask anything, in your own words. You have 8 checks: say "check that" after a claim that
      you doubt. Show an item by naming it, best once the suspect has given an account that it breaks. Say "hint" if you are stuck, and end with "I charge you" or "I let you go". With a charge you can say how, why and on what evidence. To question another suspect, say "bring in Gordon Ellery". If two stories differ, tell one suspect what the other said. Nasreen Qadir sits down, as a witness and not
      a suspect. "I''ll help if I can. What would you like to know?"']
  question: What's your role at the charity, Mrs Qadir?
  replies: |
    good prose I'm the administrator. I open the post, book the outings and answer the phone.
    wrong nothing I couldn't tell you.
    wrong prose Harbour Lights raises about eighty thousand a year, from the shop, the fete and legacies.
    wrong prose Gordon Ellery is the treasurer. We share the office on Fridays.
    wrong prose Harbour Lights takes hot meals and company to ninety housebound people.
    wrong prose Canon Whitlow chairs the trustees. There are five of them and they meet once a quarter.
    wrong prose Miss Oakshott was a client who left us twenty thousand pounds last year.
    wrong stance Oh, they had their own line of things to see to. I could tell you more about the person than the work.
    wrong stance I'm near enough to it to be asked questions. That isn't the same as having a hand in it.
    wrong stance A mixture. Things that are needed now and then, and things nobody's had the heart to throw out.
- after: ['What''s your role at the charity, Mrs Qadir?', 'I''m the administrator. I open the post, book the outings and answer the phone.']
  question: Is it full time?
  replies: |
    wrong nothing No, not especially.
    good prose I work four days a week, and I've been there five years.
    wrong prose Harbour Lights takes hot meals and company to ninety housebound people.
    wrong prose I'm the administrator. I open the post, book the outings and answer the phone.
    wrong prose Gordon suggested that I go early and take my time.
    wrong prose Harbour Lights raises about eighty thousand a year, from the shop, the fete and legacies.
    wrong stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
    wrong stance I couldn't account for their every minute. I wasn't keeping watch on them.
    wrong stance Nothing was brewing. You're writing a story and putting me in it.
- after: ['What''s your role at the charity, Mrs Qadir?', 'I''m the administrator. I open the post, book the outings and answer the phone.']
  question: Do you draw a salary or volunteer?
  replies: |
    good prose I'm the only one who is paid. I get nineteen thousand a year.
    wrong nothing I couldn't honestly say which.
    wrong prose I'm the administrator. I open the post, book the outings and answer the phone.
    wrong prose I work four days a week, and I've been there five years.
    wrong prose Harbour Lights raises about eighty thousand a year, from the shop, the fete and legacies.
    wrong prose Clive is our volunteer driver. He used to be a postman.
    wrong stance I could always do with more. I never met anyone who couldn't.
    wrong stance Not as much as I'd like. It goes out faster than one means it to.
    wrong stance No. I don't have people to do my dirty work, and I've none to be done.
- after: ['What''s your role at the charity, Mrs Qadir?', 'I''m the administrator. I open the post, book the outings and answer the phone.']
  question: Do you handle any cash?
  replies: |
    weak stance Only so far as my own duties take me. I don't go looking for more responsibility.
    wrong nothing No, not especially.
    wrong prose Yes, Gordon suggested that I go early and take my time.
    wrong prose I'm the administrator. I open the post, book the outings and answer the phone.
    wrong prose I found out when the dealer rang to say that our deposit had bounced.
    wrong prose The card reader gives a code for each payment. It lives in the treasurer's briefcase.
    wrong prose It came to three hundred and twelve pounds.
    good story I deposited the shop takings.
    wrong stance I use cash when it's handiest. I've no rule about it.
    weak stance I may have, in the ordinary way. I'd have had no reason to make a note of it.
- after: ['What''s your role at the charity, Mrs Qadir?', 'I''m the administrator. I open the post, book the outings and answer the phone.']
  question: who do you report to
  replies: |
    wrong prose I told Canon Whitlow in September that the statements had stopped coming.
    wrong prose I'm the administrator. I open the post, book the outings and answer the phone.
    weak stance Day to day, nobody stands over me. I know what wants doing, and I get on with it.
    wrong nothing Nobody in particular.
    wrong prose Harbour Lights takes hot meals and company to ninety housebound people.
    wrong prose Gordon Ellery is the treasurer. We share the office on Fridays.
    wrong prose I was ringing round about the Christmas lunch.
    wrong prose The treasurer, the administrator and the driver each have a key.
    wrong stance I made no formal business of it, beyond what I've said. You always suppose the right people will hear.
    wrong stance A few people I've known a good while. I've never needed a crowd.
- after: ['What''s your role at the charity, Mrs Qadir?', 'I''m the administrator. I open the post, book the outings and answer the phone.']
  question: What does Harbour Lights do?
  replies: |
    good prose It takes hot meals and company to ninety housebound people.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
    wrong nothing I've no idea.
    wrong prose It raises about eighty thousand a year, from the shop, the fete and legacies.
    wrong prose The office is two rooms above the chemist's in Quay Street.
    wrong prose I'm the administrator. I open the post, book the outings and answer the phone.
    wrong prose The treasurer, the administrator and the driver each have a key.
    wrong stance Oh, they had their own line of things to see to. I could tell you more about the person than the work.
    wrong stance Nothing they ever tried to get me keen on. I left them to it.
- after: ['What does Harbour Lights do?', It takes hot meals and company to ninety housebound people.]
  question: What's the annual turnover?
  replies: |
    good prose It raises about eighty thousand a year, from the shop, the fete and legacies.
    weak nothing I don't remember the figure.
    wrong prose It takes hot meals and company to ninety housebound people.
    wrong prose I work four days a week, and I've been there five years.
    wrong prose I'm the only one who is paid. I get nineteen thousand a year.
    wrong prose Mr Banerjee examines the accounts every November for a small fee.
    wrong stance Enough to live on, if I'm careful. Less than I'd like, the same as everyone.
    wrong stance You'd need to ask whoever's been counting it. I haven't.
    weak stance I've never sat down and totted it up. Go by the figures, if you have them.
- after: ['What does Harbour Lights do?', It takes hot meals and company to ninety housebound people.]
  question: Where do you operate from?
  replies: |
    wrong nothing I couldn't tell you exactly where.
    wrong prose It takes hot meals and company to ninety housebound people.
    wrong prose It raises about eighty thousand a year, from the shop, the fete and legacies.
    wrong prose I work four days a week, and I've been there five years.
    wrong prose The park is ten minutes on foot from the office.
    good prose The office is two rooms above the chemist's in Quay Street.
    wrong stance A small, ordinary sort of place. I've been here long enough to call this home.
    wrong stance Nowhere out of the way. What I buy, I buy where anyone would.
    wrong stance Nowhere memorable. You come across people in the ordinary run of things.
- after: ['What does Harbour Lights do?', It takes hot meals and company to ninety housebound people.]
  question: Who delivers the meals?
  replies: |
    wrong nothing I couldn't tell you who.
    wrong prose It takes hot meals and company to ninety housebound people.
    wrong prose I was ringing round about the Christmas lunch.
    wrong prose They came by post until July and then went paperless.
    wrong prose It raises about eighty thousand a year, from the shop, the fete and legacies.
    wrong prose It came to three hundred and twelve pounds.
    wrong stance I don't watch who does what with the pots and glasses. You don't think to, do you?
    wrong stance Go by what's on it. If there's no name, I'd only be guessing at somebody's expense.
    wrong stance Anything I have, I came by in the ordinary way. I don't keep a list of who from.
- after: ['What does Harbour Lights do?', It takes hot meals and company to ninety housebound people.]
  question: will you have to close now
  replies: |
    good stance I hope it won't come to that. I haven't thought beyond today.
    wrong nothing No, I don't think so.
    wrong prose It takes hot meals and company to ninety housebound people.
    wrong prose He will hold the new bus until the end of the month.
    wrong prose Gordon suggested that I go early and take my time.
    wrong prose I was ringing round about the Christmas lunch.
    wrong prose Gordon Ellery is the treasurer. We share the office on Fridays.
    wrong stance We're like most families, I suppose. Closer at some times than others.
    wrong stance It's a manageable distance. I've never thought of it as a journey.
    wrong stance I don't see why I should be driven out. People will find something else to talk about.
- after: ['What does Harbour Lights do?', It takes hot meals and company to ninety housebound people.]
  question: How did you find out the money was gone?
  replies: |
    good prose I found out when the dealer rang to say that our deposit had bounced.
    wrong stance Your people told me. That was the first I knew of it.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose They came by post until July and then went paperless.
    wrong prose The minibus fund stood at thirty-one thousand pounds in June.
    wrong prose Any payment over five hundred pounds must be approved by two trustees.
    wrong prose It came to three hundred and twelve pounds.
    wrong stance By going without other things. One manages.
    wrong stance You're assuming I carried anything off. I don't accept that.
    wrong stance I can only suppose they put two and two together. Things do come out.
- after: ['How did you find out the money was gone?', I found out when the dealer rang to say that our deposit had bounced.]
  question: Will the garage keep the vehicle for you?
  replies: |
    wrong stance I hope it won't come to that. I haven't thought beyond today.
    weak nothing I couldn't say for sure.
    good prose He will hold the new bus until the end of the month.
    wrong prose I found out when the dealer rang to say that our deposit had bounced.
    wrong prose He said that our cheque had been returned unpaid.
    wrong prose Gordon suggested that I go early and take my time.
    wrong prose It stood at thirty-one thousand pounds in June.
    wrong story I talked to the dealer.
    wrong stance Whatever's in my name will be on the register. I've made no secret of how I get about.
    wrong stance I hope to carry on as before. Being asked questions isn't a crime.
    wrong stance I try to be careful. It's the sort of thing one does without thinking.
- after: ['How did you find out the money was gone?', I found out when the dealer rang to say that our deposit had bounced.]
  question: What was the balance before all this?
  replies: |
    weak nothing I couldn't tell you.
    wrong prose He said that our cheque had been returned unpaid.
    wrong prose I found out when the dealer rang to say that our deposit had bounced.
    good prose It stood at thirty-one thousand pounds in June.
    wrong prose He will hold the new bus until the end of the month.
    wrong prose It came to three hundred and twelve pounds.
    wrong story I talked to the dealer.
    wrong stance Odds and ends, so far as I know. I never took an inventory.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance I started at the bottom, like most people, fetching and carrying and learning as I went. One thing led to the next.
- after: ['How did you find out the money was gone?', I found out when the dealer rang to say that our deposit had bounced.]
  question: How big was the deposit?
  replies: |
    wrong prose It came to three hundred and twelve pounds.
    wrong stance About what you'd expect of such a thing. I never weighed or measured it.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose I found out when the dealer rang to say that our deposit had bounced.
    wrong prose It stood at thirty-one thousand pounds in June.
    wrong prose Gordon suggested that I go early and take my time.
    wrong prose Any payment over five hundred pounds must be approved by two trustees.
    wrong story I talked to the dealer.
    wrong stance Never as much as would have been useful. Any sum feels large when it's somebody else's.
    wrong stance About what you'd expect for the hour. I wasn't counting heads.
- after: ['How did you find out the money was gone?', I found out when the dealer rang to say that our deposit had bounced.]
  question: what did you do after he rang
  replies: |
    wrong story I was depositing the shop takings at the bank.
    wrong nothing That's really all there is to tell.
    wrong prose I found out when the dealer rang to say that our deposit had bounced.
    wrong prose I was ringing round about the Christmas lunch.
    wrong prose He said that our cheque had been returned unpaid.
    wrong prose Gordon suggested that I go early and take my time.
    wrong prose He will hold the new bus until the end of the month.
    wrong story I deposited the shop takings.
    wrong story I talked to the dealer.
    wrong stance You're making more of it than I would. I don't lie awake thinking about them.
    wrong stance Nothing I could put just before it. You're placing me where I haven't said I was.
    wrong stance You make it sound as if I go off like a firework. Things niggle, and I get over them.
- after: ['How did you find out the money was gone?', I found out when the dealer rang to say that our deposit had bounced.]
  question: How much was in the fund?
  replies: |
    good prose It stood at thirty-one thousand pounds in June.
    weak stance Enough to be worth looking after. I wouldn't swear to a sum.
    weak nothing I couldn't give you an exact figure.
    wrong prose I found out when the dealer rang to say that our deposit had bounced.
    wrong prose Any payment over five hundred pounds must be approved by two trustees.
    wrong prose Most of it was a legacy from Miss Oakshott.
    wrong prose I told Canon Whitlow in September that the statements had stopped coming.
    wrong stance About what you'd expect for such a thing. It was no bargain.
    wrong stance It goes up and down. Enough that you'd notice if a good part of it went.
- after: ['How much was in the fund?', It stood at thirty-one thousand pounds in June.]
  question: Was it mostly one gift?
  replies: |
    wrong nothing No, not especially.
    wrong prose It stood at thirty-one thousand pounds in June.
    good prose Most of it was a legacy from Miss Oakshott.
    wrong prose I told Canon Whitlow in September that the statements had stopped coming.
    wrong prose Any payment over five hundred pounds must be approved by two trustees.
    wrong prose I found out when the dealer rang to say that our deposit had bounced.
    wrong stance Neither. You've skipped the part where I did it.
    wrong stance There hasn't been a first time. I didn't do it.
    wrong stance You're asking the wrong person. I didn't do it.
- after: ['How much was in the fund?', It stood at thirty-one thousand pounds in June.]
  question: Why do you need a new vehicle?
  replies: |
    wrong nothing It seemed the sensible thing at the time.
    wrong prose He will hold the new bus until the end of the month.
    good prose The old minibus is sixteen years old and the wheelchair lift has broken.
    wrong prose I found out when the dealer rang to say that our deposit had bounced.
    wrong prose It stood at thirty-one thousand pounds in June.
    wrong prose Most of it was a legacy from Miss Oakshott.
    wrong stance What anybody would want it for. There's nothing sinister in having a use for a thing.
    wrong stance When I drive, it's to save time and spare my legs. Same as anybody.
    wrong stance People carry all sorts about with them. It doesn't mean a thing.
- after: ['How much was in the fund?', It stood at thirty-one thousand pounds in June.]
  question: And how much is there today?
  replies: |
    wrong prose It stood at thirty-one thousand pounds in June.
    wrong story I don't remember what I was doing then. Nothing out of the ordinary.
    weak nothing I couldn't give you an exact figure.
    wrong prose It came to three hundred and twelve pounds.
    wrong prose The fees are thirteen hundred pounds a week.
    wrong prose Most of it was a legacy from Miss Oakshott.
    wrong prose I'm the only one who is paid. I get nineteen thousand a year.
    wrong stance Enough to be worth looking after. I wouldn't swear to a sum.
    weak stance You'd need to ask whoever's been counting it. I haven't.
    wrong stance About what you'd expect for such a thing. It was no bargain.
- after: ['How much was in the fund?', It stood at thirty-one thousand pounds in June.]
  question: Why is June the last figure you have?
  replies: |
    wrong stance Then show me. I don't see how that can be.
    wrong nothing I can't tell you much more than I have.
    wrong prose It stood at thirty-one thousand pounds in June.
    wrong prose Miss Oakshott was a client who left us twenty thousand pounds last year.
    good prose I told Canon Whitlow in September that the statements had stopped coming.
    wrong prose Most of it was a legacy from Miss Oakshott.
    wrong prose Any payment over five hundred pounds must be approved by two trustees.
    wrong stance The last you know of, perhaps. That's not quite the same thing.
    wrong stance It was just another moment when it happened. It's you that's made it important since.
- after: ['How much was in the fund?', It stood at thirty-one thousand pounds in June.]
  question: Where did it come from?
  replies: |
    wrong story Someone stole it from the office.
    good prose Most of it was a legacy from Miss Oakshott.
    wrong stance Anything I've got, I came by in the ordinary way. There's no story to it.
    weak stance I couldn't tell you where it came from.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I told Canon Whitlow in September that the statements had stopped coming.
    wrong prose They came by post until July and then went paperless.
    wrong prose It came to three hundred and twelve pounds.
    wrong prose It stood at thirty-one thousand pounds in June.
    wrong stance I couldn't give you their history. It's not something I ever went into.
    wrong stance I couldn't place a sound for you. They play such tricks, bouncing off things.
- after: ['Where did it come from?', Someone stole it from the office.]
  question: No, who donated it in the first place?
  replies: |
    wrong story I don't know. I didn't see it.
    weak nothing I don't know.
    good prose Most of it was a legacy from Miss Oakshott.
    wrong prose Any payment over five hundred pounds must be approved by two trustees.
    wrong prose It stood at thirty-one thousand pounds in June.
    wrong prose I told Canon Whitlow in September that the statements had stopped coming.
    wrong prose I found out when the dealer rang to say that our deposit had bounced.
    wrong stance There wasn't much in it. Once one makes a move, it breaks up.
    wrong stance I'm hopeless with names. I let that sort of thing wash over me.
    wrong stance I'd hate to think anyone disliked me that much. I'd sooner believe it's a mistake.
- after: ['Where did it come from?', Someone stole it from the office.]
  question: What are the rules for paying anything out of it?
  replies: |
    good prose Any payment over five hundred pounds must be approved by two trustees.
    weak stance There's a routine, and people mostly stick to it.
    wrong nothing I don't know.
    wrong prose He said that our cheque had been returned unpaid.
    wrong prose The treasurer, the administrator and the driver each have a key.
    weak prose The card reader gives a code for each payment. It lives in the treasurer's briefcase.
    wrong prose I'm the only one who is paid. I get nineteen thousand a year.
    wrong story I talked to the dealer.
    wrong story I worked.
    wrong stance It's more habit than system. Things get done the way they were done last time, and nobody asks until it goes wrong.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
    wrong stance I can't see inside their head. People do things for money or out of hurt, as a rule, but I'd be guessing.
- after: ['Where did it come from?', Someone stole it from the office.]
  question: Was it kept as cash in the office?
  replies: |
    weak nothing I couldn't say for certain.
    wrong prose The treasurer, the administrator and the driver each have a key.
    wrong prose It is two rooms above the chemist's in Quay Street.
    wrong prose Gordon Ellery is the treasurer. We share the office on Fridays.
    wrong prose He said that our cheque had been returned unpaid.
    wrong prose The park is ten minutes on foot from the office.
    wrong story I worked.
    wrong stance Neither. You've skipped the part where I did it.
    wrong stance Neither. I had no designs on it at all.
    wrong stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
- after: ['Where did it come from?', Someone stole it from the office.]
  question: someone meaning who
  replies: |
    wrong prose Gordon suggested that I go early and take my time.
    wrong prose It came to three hundred and twelve pounds. Gordon suggested that I go early and take my time.
    wrong nothing That's really all there is to tell.
    weak prose The treasurer, the administrator and the driver each have a key.
    wrong prose Gordon Ellery is the treasurer. We share the office on Fridays.
    wrong prose Clive is our volunteer driver. He used to be a postman.
    wrong prose Gordon Ellery is courteous, but he hates anyone touching his files.
    wrong prose It is two rooms above the chemist's in Quay Street.
    wrong story I worked.
    wrong stance It means near enough. I hedge when I'm nervous, because you'll hold me to every word.
    wrong stance Small everyday stuff, none of it worth a line in your notes. That's why I lumped it together.
    wrong stance I only mean they liked things their own way, and you could tell when they didn't get it.
- after: ['Where did it come from?', Someone stole it from the office.]
  question: Who has to approve a payment?
  replies: |
    good prose Any payment over five hundred pounds must be approved by two trustees.
    weak stance Whoever's senior at the time, by rights. It isn't meant to go through on a nod.
    wrong stance Whoever's job it is that day. I couldn't give you a name.
    wrong nothing I don't know.
    wrong prose The card reader gives a code for each payment. It lives in the treasurer's briefcase.
    wrong prose The treasurer, the administrator and the driver each have a key.
    wrong prose He said that our cheque had been returned unpaid.
    wrong prose Gordon Ellery is the treasurer. We share the office on Fridays.
    wrong story I worked.
    wrong stance It went through the usual hands. Whoever passed it will have put their mark on it.
    wrong stance It got settled one way or another. I don't remember any fuss about whose pocket it came from.
- after: ['Who has to approve a payment?', Any payment over five hundred pounds must be approved by two trustees.]
  question: Who heads the board?
  replies: |
    wrong nothing I've no idea.
    wrong prose Any payment over five hundred pounds must be approved by two trustees.
    wrong prose Most of it was a legacy from Miss Oakshott.
    good prose Canon Whitlow chairs the trustees. There are five of them and they meet once a quarter.
    wrong prose I'm afraid that it must be Gordon. Nobody else understands the banking.
    wrong prose The treasurer, the administrator and the driver each have a key.
    wrong stance I've no informant. Things get about, and they reach me when they reach everyone else.
    wrong stance I don't know that anyone sat down and thought it up. One thing leads to another.
    wrong stance I'm hopeless with names. I let that sort of thing wash over me.
- after: ['Who has to approve a payment?', Any payment over five hundred pounds must be approved by two trustees.]
  question: How often do they get together?
  replies: |
    weak stance From time to time.
    wrong nothing I couldn't put a number on it.
    good prose Canon Whitlow chairs the trustees. There are five of them and they meet once a quarter.
    wrong prose Any payment over five hundred pounds must be approved by two trustees.
    wrong prose Gordon Ellery is the treasurer. We share the office on Fridays.
    wrong prose I have twin boys at secondary school.
    wrong prose Mr Banerjee examines the accounts every November for a small fee.
    wrong stance It's varied. As often as things have thrown us together.
    wrong stance Up and down, like most people. You never really know from outside.
    wrong stance Now and then, as it suits. I don't keep to a rule.
- after: ['Who has to approve a payment?', Any payment over five hundred pounds must be approved by two trustees.]
  question: Was that rule really followed?
  replies: |
    wrong story No, not that I know of.
    wrong nothing Not that I know of.
    wrong prose Any payment over five hundred pounds must be approved by two trustees.
    wrong prose I told Canon Whitlow in September that the statements had stopped coming.
    wrong prose Canon Whitlow chairs the trustees. There are five of them and they meet once a quarter.
    wrong prose Most of it was a legacy from Miss Oakshott.
    wrong prose They came by post until July and then went paperless.
    weak stance I couldn't quote you chapter and verse. People go by custom more than by the book.
    wrong stance Yes, as I told it to you.
    wrong stance I never followed their habits closely enough to say always or never.
- after: ['Who has to approve a payment?', Any payment over five hundred pounds must be approved by two trustees.]
  question: which two signed these
  replies: |
    wrong nothing Nothing worth mentioning.
    wrong prose Any payment over five hundred pounds must be approved by two trustees.
    wrong prose Most of it was a legacy from Miss Oakshott.
    wrong prose Canon Whitlow chairs the trustees. There are five of them and they meet once a quarter.
    wrong prose They came by post until July and then went paperless.
    wrong prose I told Canon Whitlow in September that the statements had stopped coming.
    wrong stance When I write anything, it's with whatever's to hand.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance Circumstances, more than any plan. You stop somewhere for a while and find it's become your life.
- after: ['Who has to approve a payment?', Any payment over five hundred pounds must be approved by two trustees.]
  question: Tell me about Friday.
  replies: |
    good story I was working in the office from about 9 am until 12:45 pm, and then I deposited the shop takings at the bank. After that I was working in the office until 4 pm, and then I talked to the dealer. He said that our cheque had been returned unpaid. He will hold the new bus until the end of the month.
    good prose I was ringing round about the Christmas lunch. Gordon took a call on the landing and came back very pale.
    wrong nothing I can't tell you much more than I have.
    wrong prose Gordon Ellery is the treasurer. We share the office on Fridays.
    weak prose I was ringing round about the Christmas lunch.
    wrong prose It came to three hundred and twelve pounds.
    wrong prose I told Canon Whitlow in September that the statements had stopped coming.
    wrong prose Any payment over five hundred pounds must be approved by two trustees.
    wrong story I worked.
    wrong stance I get up, see to whatever needs doing, eat when I can and go to bed tired. One day's much like the next.
    wrong stance Long enough. It depends how much there is on, and there's generally something.
    wrong stance This and that. I could give you the drift sooner than the words, and most of it was everyday stuff.
- after: [Tell me about Friday., 'I was working in the office from about 9 am until 12:45 pm, and then I deposited the shop takings at the bank. After that I was working in the office until 4 pm, and then I talked to the dealer. He said that our cheque had been returned unpaid. He will hold the new bus until the end of the month.']
  question: How did the treasurer seem that morning?
  replies: |
    weak stance Much as I'd have expected. But I wasn't studying him.
    weak stance Much the same as usual, I thought.
    wrong nothing I don't know. You'd have to ask him.
    wrong prose Gordon Ellery is the treasurer. We share the office on Fridays.
    good prose Gordon took a call on the landing and came back very pale.
    wrong prose Gordon suggested that I go early and take my time.
    wrong prose The treasurer, the administrator and the driver each have a key.
    wrong prose They came by post until July and then went paperless.
    wrong story I worked.
    wrong stance It was hard to tell how deep it went. I couldn't read his mind.
    wrong stance I'd only be guessing. Few places are as hard to get into as people think.
- after: [Tell me about Friday., 'I was working in the office from about 9 am until 12:45 pm, and then I deposited the shop takings at the bank. After that I was working in the office until 4 pm, and then I talked to the dealer. He said that our cheque had been returned unpaid. He will hold the new bus until the end of the month.']
  question: Had the computer been used while you were out?
  replies: |
    wrong story No, it hadn't.
    weak nothing Not that I know of.
    good prose The laptop was warm when I got back.
    wrong prose Gordon suggested that I go early and take my time.
    wrong prose I was ringing round about the Christmas lunch.
    wrong prose It came to three hundred and twelve pounds.
    wrong prose I found out when the dealer rang to say that our deposit had bounced.
    wrong story I deposited the shop takings.
    wrong story I worked.
    wrong stance There was nothing to decide. I had no such thing in mind.
    wrong stance Nothing was brewing. You're writing a story and putting me in it.
    wrong stance There was no plan and no impulse. I didn't do it.
- after: [Tell me about Friday., 'I was working in the office from about 9 am until 12:45 pm, and then I deposited the shop takings at the bank. After that I was working in the office until 4 pm, and then I talked to the dealer. He said that our cheque had been returned unpaid. He will hold the new bus until the end of the month.']
  question: Who was in the office when you left?
  replies: |
    wrong story I was with the dealer.
    wrong nothing Nobody that I noticed.
    wrong prose It is two rooms above the chemist's in Quay Street.
    wrong prose The treasurer, the administrator and the driver each have a key.
    weak prose Gordon Ellery is the treasurer. We share the office on Fridays.
    wrong prose I was ringing round about the Christmas lunch.
    wrong prose The park is ten minutes on foot from the office.
    wrong story I worked.
    wrong stance Nobody who struck me as out of place. I didn't go round counting heads.
    wrong stance If there'd been company worth mentioning, I'd mention it. I've no name to add.
    wrong stance I'm hopeless with names. I let that sort of thing wash over me.
- after: [Tell me about Friday., 'I was working in the office from about 9 am until 12:45 pm, and then I deposited the shop takings at the bank. After that I was working in the office until 4 pm, and then I talked to the dealer. He said that our cheque had been returned unpaid. He will hold the new bus until the end of the month.']
  question: do you always bank at that time
  replies: |
    wrong story Yes, I deposited the shop takings.
    wrong stance From time to time, yes.
    weak nothing No, not really.
    good prose Gordon suggested that I go early and take my time.
    wrong prose They came by post until July and then went paperless.
    wrong prose It came to three hundred and twelve pounds.
    wrong prose He said that our cheque had been returned unpaid.
    wrong prose Gordon Ellery is the treasurer. We share the office on Fridays.
    wrong story I deposited the shop takings.
    wrong story I worked.
    wrong stance As a rule, I do what's expected. I won't claim I've never cut a corner.
    wrong stance My days run much alike, give or take. I don't live by the minute.
    weak stance It depends on the day. I've no fixed rule about it.
- after: [Tell me about Friday., 'I was working in the office from about 9 am until 12:45 pm, and then I deposited the shop takings at the bank. After that I was working in the office until 4 pm, and then I talked to the dealer. He said that our cheque had been returned unpaid. He will hold the new bus until the end of the month.']
  question: Did anything unusual happen that morning?
  replies: |
    weak stance No, nothing that struck me at the time.
    wrong nothing I couldn't say for certain.
    wrong prose I was ringing round about the Christmas lunch.
    good prose Gordon took a call on the landing and came back very pale.
    wrong prose He said that our cheque had been returned unpaid.
    weak prose Gordon suggested that I go early and take my time.
    wrong prose The laptop was warm when I got back.
    wrong story I worked.
    weak stance Nothing I can add. It all looks odd now, of course, but that's hindsight.
    wrong stance None of that caught my eye. It would have had to be quite a puddle.
    wrong stance Nothing more that caught my eye. Your people will have had a closer look than I did.
- after: ['Did anything unusual happen that morning?', 'No, nothing that struck me at the time.']
  question: Did anybody get a phone call that upset them?
  replies: |
    weak nothing Not that I know of.
    wrong prose I was ringing round about the Christmas lunch.
    good prose Gordon took a call on the landing and came back very pale.
    wrong prose He said that our cheque had been returned unpaid.
    wrong prose The laptop was warm when I got back.
    wrong prose I told Canon Whitlow in September that the statements had stopped coming.
    wrong story I worked.
    wrong story I talked to the dealer.
    wrong stance Nothing I'd call a conversation worth your time. You're free to check, if it's on record.
    wrong stance Nothing that stands out. A call's not much of an event.
    wrong stance It's easy to say afterwards who should have called whom. I did what seemed right with what I knew.
- after: ['Did anything unusual happen that morning?', 'No, nothing that struck me at the time.']
  question: What were you busy with before lunch?
  replies: |
    wrong story I was depositing the shop takings at the bank.
    wrong nothing There's no more to it than that.
    good prose I was ringing round about the Christmas lunch.
    wrong prose Gordon took a call on the landing and came back very pale.
    wrong prose The laptop was warm when I got back.
    wrong prose Gordon suggested that I go early and take my time.
    wrong prose The office is two rooms above the chemist's in Quay Street.
    weak story I worked.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
    wrong stance The usual odds and ends I always have about me. Nothing I'd mind you seeing.
    wrong stance A bit of music and a bit of talk. It goes in one ear and out of the other with me.
- after: ['Did anything unusual happen that morning?', 'No, nothing that struck me at the time.']
  question: And looking back now?
  replies: |
    wrong nothing There's no more to it than that.
    good prose Gordon took a call on the landing and came back very pale.
    weak prose The laptop was warm when I got back.
    wrong prose I was ringing round about the Christmas lunch.
    good prose Gordon suggested that I go early and take my time.
    wrong prose He said that our cheque had been returned unpaid.
    wrong story I worked.
    wrong stance Shaken, and sorry it ever happened. I'll be glad when it's cleared up.
    wrong stance Get some sleep, and then try to pick up where I left off.
    wrong stance That I'd like to know where these questions are heading.
- after: ['Did anything unusual happen that morning?', 'No, nothing that struck me at the time.']
  question: was gordon there all morning
  replies: |
    wrong story No, I was on my own.
    wrong nothing I couldn't tell you. That's a question for him.
    good prose Yes, Gordon took a call on the landing and came back very pale.
    wrong prose I'm afraid that it must be Gordon. Nobody else understands the banking.
    wrong prose I heard that he is behind with his wife's nursing home.
    wrong prose Yes, Gordon suggested that I go early and take my time.
    wrong prose I was ringing round about the Christmas lunch.
    wrong story I worked.
    wrong stance I wasn't keeping track of where he might be.
    weak stance I couldn't account for his every minute. I wasn't keeping watch on him.
    wrong stance I'm no doctor. I took him as I found him, and it didn't cross my mind to test him.
- after: ['Did anything unusual happen that morning?', 'No, nothing that struck me at the time.']
  question: How much did you pay in at the bank?
  replies: |
    wrong stance What was asked, no more. It was enough that I felt it.
    weak nothing I don't remember the figure.
    good prose It came to three hundred and twelve pounds.
    wrong prose Gordon suggested that I go early and take my time.
    wrong prose They came by post until July and then went paperless.
    wrong prose I found out when the dealer rang to say that our deposit had bounced.
    wrong prose I'm the only one who is paid. I get nineteen thousand a year.
    wrong story I deposited the shop takings.
    wrong stance Less than people suppose. It goes out about as fast as it comes in.
    wrong stance I've never had more from anybody than a thing was worth.
- after: ['How much did you pay in at the bank?', 'What was asked, no more. It was enough that I felt it.']
  question: What did the shop's cash add up to?
  replies: |
    weak nothing I couldn't give you an exact figure.
    good prose It came to three hundred and twelve pounds.
    wrong prose Gordon suggested that I go early and take my time.
    wrong prose Harbour Lights raises about eighty thousand a year, from the shop, the fete and legacies.
    wrong prose He said that our cheque had been returned unpaid.
    wrong prose I found out when the dealer rang to say that our deposit had bounced.
    wrong story I deposited the shop takings.
    wrong stance I've never sat down and totted it up. Go by the figures, if you have them.
    wrong stance It's meant to be counted, noted and put somewhere safe. What's there should match what's written.
    wrong stance You're assuming I carried anything off. I don't accept that.
- after: ['How much did you pay in at the bank?', 'What was asked, no more. It was enough that I felt it.']
  question: Whose idea was it that you went when you did?
  replies: |
    weak stance It was a spur-of-the-moment thing, more or less.
    wrong nothing I couldn't tell you who.
    wrong prose I was ringing round about the Christmas lunch.
    good prose Gordon suggested that I go early and take my time.
    wrong prose Gordon took a call on the landing and came back very pale.
    wrong prose I work four days a week, and I've been there five years.
    wrong prose I'm the administrator. I open the post, book the outings and answer the phone.
    wrong story I worked.
    wrong story I deposited the shop takings.
    wrong stance Anyone who knows my habits could make a fair guess. I don't announce my comings and goings.
    wrong stance Nobody who struck me as out of place. I didn't go round counting heads.
    wrong stance I've done nothing wrong, for my own sake or anyone else's.
- after: ['How much did you pay in at the bank?', 'What was asked, no more. It was enough that I felt it.']
  question: Did you get a receipt?
  replies: |
    weak made_up No, I didn't keep a receipt.
    weak stance Not to hand. I'm not good at hanging on to bits of paper.
    weak nothing No, I don't think so.
    wrong prose It came to three hundred and twelve pounds.
    wrong prose I was ringing round about the Christmas lunch.
    wrong prose Gordon suggested that I go early and take my time.
    wrong prose I found out when the dealer rang to say that our deposit had bounced.
    wrong prose Gordon took a call on the landing and came back very pale.
    wrong story I worked.
    wrong story I deposited the shop takings.
    wrong stance There's been no shady bargain, if that's what you're getting at.
    wrong stance I've told you as much as I could make out. I wouldn't like to embroider it.
- after: ['How much did you pay in at the bank?', 'What was asked, no more. It was enough that I felt it.']
  question: was there a queue
  replies: |
    good made_up It was no busier than usual.
    wrong nothing I don't know, to be honest.
    wrong prose It came to three hundred and twelve pounds.
    wrong prose Gordon suggested that I go early and take my time.
    wrong prose I was ringing round about the Christmas lunch.
    wrong prose Gordon took a call on the landing and came back very pale.
    wrong prose He said that our cheque had been returned unpaid.
    wrong story I worked.
    wrong story I deposited the shop takings.
    wrong stance I wasn't taking stock, so I wouldn't swear to it.
    wrong stance There's always some sound or other. I wasn't listening out.
    weak stance About what you'd expect for the place and the hour. It didn't strike me as unusual.
- after: ['How much did you pay in at the bank?', 'What was asked, no more. It was enough that I felt it.']
  question: Who has keys to the office?
  replies: |
    good prose The treasurer, the administrator and the driver each have a key.
    weak stance Those who need one, as far as I know. I couldn't swear a key's never been lent or copied.
    wrong stance I couldn't tell you who does. You'd have to ask them.
    wrong nothing I don't know.
    wrong prose Gordon Ellery is the treasurer. We share the office on Fridays.
    wrong prose The office is two rooms above the chemist's in Quay Street.
    wrong prose The park is ten minutes on foot from the office.
    wrong prose I was ringing round about the Christmas lunch.
    wrong story I worked.
    wrong stance Nobody's holding anything for me, if that's the idea. I can't tell you whose hands it's in.
    wrong stance I'd hate to think anyone disliked me that much. I'd sooner believe it's a mistake.
- after: ['Who has keys to the office?', 'The treasurer, the administrator and the driver each have a key.']
  question: Is your driver any good with technology?
  replies: |
    weak nothing I don't know, to be honest.
    wrong prose Yes, the treasurer, the administrator and the driver each have a key.
    wrong prose Yes, Clive is our volunteer driver. He used to be a postman.
    wrong prose Gordon took a call on the landing and came back very pale.
    wrong prose Gordon Ellery is the treasurer. We share the office on Fridays.
    wrong prose I was ringing round about the Christmas lunch.
    wrong story I talked to the dealer.
    wrong story I worked.
    wrong stance I've never thought of myself as a danger to anybody.
    wrong stance Well enough for what I have to do. I get there in the end.
    wrong stance You're asking the wrong person. I didn't do it.
- after: ['Who has keys to the office?', 'The treasurer, the administrator and the driver each have a key.']
  question: What are the premises like?
  replies: |
    wrong stance Much as ever. It could be better, and it could be worse.
    wrong prose The treasurer, the administrator and the driver each have a key.
    wrong prose Gordon took a call on the landing and came back very pale.
    wrong prose Gordon Ellery is the treasurer. We share the office on Fridays.
    wrong prose I was ringing round about the Christmas lunch.
    good prose It is two rooms above the chemist's in Quay Street.
    wrong story I worked.
    wrong story I talked to the dealer.
    wrong stance I haven't sat down and worked it out. It would hardly be decent.
    wrong stance Unreal, mostly, as if it were happening a long way off. The feeling came afterwards.
    wrong stance I couldn't point to a day when anything began. Things creep up on you.
- after: ['Who has keys to the office?', 'The treasurer, the administrator and the driver each have a key.']
  question: Has a key ever gone missing?
  replies: |
    good stance Not that I know of.
    weak nothing I don't know, to be honest.
    wrong prose Yes, the treasurer, the administrator and the driver each have a key.
    wrong prose I was ringing round about the Christmas lunch.
    wrong prose Gordon took a call on the landing and came back very pale.
    wrong prose Gordon Ellery is the treasurer. We share the office on Fridays.
    wrong prose The card reader gives a code for each payment. It lives in the treasurer's briefcase.
    wrong story I worked.
    wrong story I talked to the dealer.
    weak stance Not that I've had cause to report. I'd not always notice straight off, mind.
    wrong stance Nothing's ever caused a stir like this, to my knowledge.
    wrong stance Nothing else that I've heard of. You'd need a proper count to be certain.
- after: ['Who has keys to the office?', 'The treasurer, the administrator and the driver each have a key.']
  question: So it's one of you three.
  replies: |
    wrong prose I'm the only one who is paid. I get nineteen thousand a year.
    weak nothing That's your way of putting it, not mine.
    wrong prose Yes, Gordon Ellery is the treasurer. We share the office on Fridays.
    wrong prose I was ringing round about the Christmas lunch.
    wrong prose Gordon took a call on the landing and came back very pale.
    wrong prose The treasurer, the administrator and the driver each have a key.
    wrong story I worked.
    wrong stance It's only a way of speaking. Pick over anyone's words and you'll find something.
    wrong stance Then you haven't looked far enough. I'm just the one in front of you.
    wrong stance I don't arrange my life so as to have witnesses. Check what you can, and see.
- after: ['Who has keys to the office?', 'The treasurer, the administrator and the driver each have a key.']
  question: Who is Clive?
  replies: |
    good prose He is our volunteer driver. He used to be a postman. He can hardly send a text message.
    good prose He is our volunteer driver. He used to be a postman.
    wrong nothing I don't know much about it.
    wrong prose He can hardly send a text message.
    wrong prose Alistair is a vet.
    wrong prose Alistair lives in New Zealand.
    wrong prose Mr Banerjee examines the accounts every November for a small fee.
    wrong story I worked.
    wrong stance Going about his own business, for all I could tell. I didn't ask him to account for it.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of his own.
    wrong stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
- after: ['Who is Clive?', He is our volunteer driver. He used to be a postman. He can hardly send a text message.]
  question: What state is the bus he drives in?
  replies: |
    good prose The old minibus is sixteen years old and the wheelchair lift has broken.
    wrong nothing I couldn't tell you.
    wrong prose He will hold the new bus until the end of the month.
    wrong prose He is our volunteer driver. He used to be a postman.
    wrong prose The park is ten minutes on foot from the office.
    wrong prose The treasurer, the administrator and the driver each have a key.
    wrong story I worked.
    weak stance It had seen some use, last I looked. I didn't go over it inch by inch.
    wrong stance Something ordinary, the sort you pass all day long. I'm no good at telling one make from another.
    wrong stance It comes in and it goes out again. I could always use more, but who couldn't?
- after: ['Who is Clive?', He is our volunteer driver. He used to be a postman. He can hardly send a text message.]
  question: Has he passed on any tittle-tattle?
  replies: |
    good story No, not that I know of.
    wrong nothing I don't know. You'd have to ask him.
    wrong prose He is our volunteer driver. He used to be a postman.
    wrong prose He can hardly send a text message.
    wrong prose Gordon took a call on the landing and came back very pale.
    weak prose I heard that he is behind with his wife's nursing home.
    wrong prose Alistair is a vet.
    wrong story I worked.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
    wrong stance No. Nobody deserves a thing like that.
    wrong stance Neither. I had no designs on it at all.
- after: ['Who is Clive?', He is our volunteer driver. He used to be a postman. He can hardly send a text message.]
  question: Was he in on Friday?
  replies: |
    good story No, not that I know of.
    weak nothing I don't know. You'd have to ask him.
    wrong prose Gordon Ellery is the treasurer. We share the office on Fridays.
    wrong prose He is our volunteer driver. He used to be a postman.
    wrong prose Gordon took a call on the landing and came back very pale.
    wrong prose I was ringing round about the Christmas lunch.
    wrong prose He will hold the new bus until the end of the month.
    wrong story I worked.
    wrong stance I can't tie him to it on guesswork, and there was nothing of mine to be in on.
    wrong stance I wouldn't like to swear to his pace. It's not a thing I took note of.
    wrong stance I'm no great reader of faces. He may have had more on his mind than I saw.
- after: ['Who is Clive?', He is our volunteer driver. He used to be a postman. He can hardly send a text message.]
  question: do you trust him
  replies: |
    weak stance About as far as I trust anyone. I like to see for myself.
    wrong nothing No, not especially.
    wrong prose He is our volunteer driver. He used to be a postman.
    wrong prose He can hardly send a text message.
    wrong prose Gordon Ellery is the treasurer. We share the office on Fridays.
    wrong prose I heard that he is behind with his wife's nursing home.
    wrong prose Gordon Ellery is courteous, but he hates anyone touching his files.
    wrong story I worked.
    wrong stance As far as he trusted anyone, I'd like to think.
    good stance I never had much cause to doubt him. But anyone can get a thing wrong.
- after: ['Who is Clive?', He is our volunteer driver. He used to be a postman. He can hardly send a text message.]
  question: What do you make of Gordon?
  replies: |
    good prose He's courteous, but he hates anyone touching his files.
    wrong prose He's the treasurer. We share the office on Fridays.
    weak stance I've nothing against him.
    wrong nothing Nothing in particular.
    good prose He's the treasurer. We share the office on Fridays. He's courteous, but he hates anyone touching his files.
    wrong prose Gordon took a call on the landing and came back very pale.
    wrong prose I'm afraid that it must be Gordon. Nobody else understands the banking.
    wrong prose I heard that he is behind with his wife's nursing home.
    wrong story I worked.
    weak stance Honestly? Good points and trying ones, and which you got from him depended on the day.
    weak stance I always took him as I found him. There was good and bad there, as with most of us.
    weak stance I'd say he knew his business well enough. We might not have gone about things the same way.
- after: ['What do you make of Gordon?', 'He''s courteous, but he hates anyone touching his files.']
  question: Do the two of you work in the same room?
  replies: |
    wrong nothing I couldn't say for sure.
    wrong prose It is two rooms above the chemist's in Quay Street.
    wrong prose I was ringing round about the Christmas lunch.
    good prose He's the treasurer. We share the office on Fridays.
    wrong prose Gordon took a call on the landing and came back very pale.
    wrong prose The park is ten minutes on foot from the office.
    wrong story I worked.
    wrong stance I'd stand by it in front of anybody. I don't say one thing here and another elsewhere.
    wrong stance Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.
    wrong stance I'd find things a good deal harder without it, certainly.
- after: ['What do you make of Gordon?', 'He''s courteous, but he hates anyone touching his files.']
  question: Is there talk that he's hard up?
  replies: |
    weak prose As for Gordon Ellery, I heard that he is behind with his wife's nursing home.
    wrong stance I keep out of gossip. Nothing has come my way.
    weak nothing I couldn't say for certain.
    wrong prose He's courteous, but he hates anyone touching his files.
    wrong prose He will hold the new bus until the end of the month.
    wrong prose Gordon took a call on the landing and came back very pale.
    good prose I heard that he is behind with his wife's nursing home.
    wrong prose He said that our cheque had been returned unpaid.
    wrong story I talked to the dealer.
    wrong story I worked.
    wrong stance Money's on my mind now and then, as it is on most people's.
    wrong stance I could always do with more. Show me someone who couldn't.
    wrong stance I've not been through their affairs. Gaining by a thing isn't doing it, anyway.
- after: ['What do you make of Gordon?', 'He''s courteous, but he hates anyone touching his files.']
  question: Has he always been like that?
  replies: |
    wrong nothing I don't know. You'd have to ask him.
    wrong prose He's courteous, but he hates anyone touching his files.
    wrong prose Gordon took a call on the landing and came back very pale.
    wrong prose I heard that he is behind with his wife's nursing home.
    wrong prose He's the treasurer. We share the office on Fridays.
    wrong prose I'm afraid that it must be Gordon. Nobody else understands the banking.
    wrong story I worked.
    weak stance I never followed his habits closely enough to say always or never.
    wrong stance Not that I ever saw for myself, beyond anything I've told you.
    wrong stance It never struck me as anything to remark on. Things aren't done the same way every day.
- after: ['What do you make of Gordon?', 'He''s courteous, but he hates anyone touching his files.']
  question: what happens if you touch them
  replies: |
    wrong nothing Nothing worth mentioning.
    weak prose He's courteous, but he hates anyone touching his files.
    wrong prose Gordon took a call on the landing and came back very pale.
    wrong prose He's the treasurer. We share the office on Fridays.
    wrong prose I was ringing round about the Christmas lunch.
    wrong prose I heard that he is behind with his wife's nursing home.
    wrong story I worked.
    wrong stance I don't intend them to have to manage without me. Please don't use them to frighten me.
    wrong stance I'm hoping to go home and try to get back to normal. That's rather up to you.
    wrong stance Check what everybody tells you, and not settle on the first person you sat down with.
- after: ['What do you make of Gordon?', 'He''s courteous, but he hates anyone touching his files.']
  question: Heard any gossip about him?
  replies: |
    weak prose As for Gordon Ellery, I heard that he is behind with his wife's nursing home.
    wrong stance People talk about them as they do about everyone. I've heard nothing I'd care to pass on as fact.
    wrong stance I keep out of gossip. Nothing has come my way.
    wrong nothing No, not especially.
    good prose I heard that he is behind with his wife's nursing home.
    wrong prose He's courteous, but he hates anyone touching his files.
    wrong prose Gordon took a call on the landing and came back very pale.
    wrong prose He's the treasurer. We share the office on Fridays.
    wrong prose I'm afraid that it must be Gordon. Nobody else understands the banking.
    wrong story I worked.
    weak stance I've caught some of what's being said. I wouldn't put much weight on it.
    wrong stance I've had no word from them that would clear this up for you.
- after: ['Heard any gossip about him?', 'As for Gordon Ellery, I heard that he is behind with his wife''s nursing home.']
  question: Where did you pick that up?
  replies: |
    good stance Here and there. You take things in without noticing where they came from.
    weak stance I couldn't tell you where it came from.
    good nothing I couldn't tell you exactly where.
    wrong prose Gordon suggested that I go early and take my time.
    wrong prose I heard that he is behind with his wife's nursing home.
    wrong prose He's the treasurer. We share the office on Fridays.
    wrong prose I'm afraid that it must be Gordon. Nobody else understands the banking.
    wrong prose Gordon took a call on the landing and came back very pale.
    wrong story I deposited the shop takings at the bank.
    wrong stance A small, ordinary sort of place. I've been here long enough to call this home.
- after: ['Heard any gossip about him?', 'As for Gordon Ellery, I heard that he is behind with his wife''s nursing home.']
  question: How expensive is that place?
  replies: |
    weak nothing I don't remember the figure.
    good prose The fees are thirteen hundred pounds a week.
    wrong prose It is two rooms above the chemist's in Quay Street.
    wrong prose Gordon's cottage has been on the market since spring without an offer.
    wrong prose Harbour Lights raises about eighty thousand a year, from the shop, the fete and legacies.
    wrong prose Rosalind has lived at Larchwood since January.
    wrong story I worked.
    wrong story I talked to the dealer.
    wrong stance About what you'd expect for such a thing. It was no bargain.
    wrong stance I didn't count heads. No more than you'd expect, for the place and the hour.
    wrong stance About what you'd expect for the hour. I wasn't counting heads.
- after: ['Heard any gossip about him?', 'As for Gordon Ellery, I heard that he is behind with his wife''s nursing home.']
  question: How far behind?
  replies: |
    wrong prose The park is ten minutes on foot from the office.
    wrong stance Most people owe something somewhere. I don't care to put a figure on my affairs.
    wrong stance I get by. I'd rather not go into figures.
    weak nothing I don't remember the figure.
    wrong prose I heard that he is behind with his wife's nursing home.
    wrong prose Gordon took a call on the landing and came back very pale.
    wrong made_up As for Gordon Ellery, I heard that he is behind with his wife's nursing home.
    wrong prose He's the treasurer. We share the office on Fridays.
    wrong story I worked.
    wrong stance No great distance, to my mind. I've never measured it.
    wrong stance I'm no good at distances, and I'd not like a guess written down as fact.
- after: ['Heard any gossip about him?', 'As for Gordon Ellery, I heard that he is behind with his wife''s nursing home.']
  question: Did you ever ask him about it?
  replies: |
    wrong prose I told Canon Whitlow in September that the statements had stopped coming.
    good story No, I did not.
    good stance No more than I've told you. It never seemed the right moment to go into it with him.
    weak nothing No, not that I remember.
    wrong prose Gordon took a call on the landing and came back very pale.
    wrong prose He's the treasurer. We share the office on Fridays.
    wrong prose I heard that he is behind with his wife's nursing home.
    wrong prose I'm afraid that it must be Gordon. Nobody else understands the banking.
    wrong prose He's courteous, but he hates anyone touching his files.
    wrong story I worked.
    wrong stance Not in any way that stuck. I'd have listened harder if I'd known it would matter.
    wrong stance Not the way you would. I tend to take things as I find them.
- after: ['Heard any gossip about him?', 'As for Gordon Ellery, I heard that he is behind with his wife''s nursing home.']
  question: Did you tell anyone you were worried?
  replies: |
    good prose I told Canon Whitlow in September that the statements had stopped coming.
    weak stance No, I kept it to myself.
    wrong nothing No, not that I remember.
    wrong prose Gordon took a call on the landing and came back very pale.
    wrong prose I heard that he is behind with his wife's nursing home.
    wrong prose I'm afraid that it must be Gordon. Nobody else understands the banking.
    wrong prose He's courteous, but he hates anyone touching his files.
    wrong prose I was ringing round about the Christmas lunch.
    wrong story I worked.
    wrong stance I've done nothing that needs telling.
    wrong stance I haven't gone into it with anyone the way I am with you.
    wrong stance As much as I ever am, I'd have said.
- after: ['Did you tell anyone you were worried?', I told Canon Whitlow in September that the statements had stopped coming.]
  question: When did the bank stop writing to you?
  replies: |
    wrong story On Friday, from 12:45 pm until 2 pm.
    good prose They came by post until July and then went paperless.
    wrong nothing I didn't note the time.
    wrong prose I told Canon Whitlow in September that the statements had stopped coming.
    wrong prose Gordon suggested that I go early and take my time.
    wrong prose I'm afraid that it must be Gordon. Nobody else understands the banking.
    wrong prose It came to three hundred and twelve pounds.
    wrong story I deposited the shop takings on Friday, from 12:45 pm until 2 pm.
    wrong stance When I get in touch with anyone, it's as soon as I've a spare moment. I don't note the hour.
    wrong stance Anything I've set up was done openly, and the date will be on the papers.
    wrong stance Anything they asked of me, they asked in passing. There was no appointment.
- after: ['Did you tell anyone you were worried?', I told Canon Whitlow in September that the statements had stopped coming.]
  question: Is she a careful sort of person?
  replies: |
    good prose She's kind, but she signs whatever is put in front of her.
    weak stance Anyone can have a careless moment. I wouldn't single her out.
    wrong nothing I couldn't tell you. That's a question for her.
    wrong prose She chairs the trustees. There are five of them and they meet once a quarter.
    wrong prose She was away all summer having her hip replaced.
    wrong prose I told Canon Whitlow in September that the statements had stopped coming.
    wrong prose I was ringing round about the Christmas lunch.
    wrong story I worked.
    wrong stance No. That's not how I go about things.
    wrong stance You're better placed to know that than I am. I never looked into her past.
- after: ['Did you tell anyone you were worried?', I told Canon Whitlow in September that the statements had stopped coming.]
  question: What did she do about it?
  replies: |
    weak nothing I couldn't tell you. That's a question for her.
    wrong prose She was away all summer having her hip replaced.
    wrong prose I told Canon Whitlow in September that the statements had stopped coming.
    wrong prose She chairs the trustees. There are five of them and they meet once a quarter.
    wrong prose She's kind, but she signs whatever is put in front of her.
    wrong prose Gordon took a call on the landing and came back very pale.
    wrong story I worked.
    wrong stance Only scraps. I never had the whole story from her, and I didn't press for it.
    wrong stance Whatever she knew, she didn't lay it all out for me. People keep more to themselves than you'd think.
    wrong stance Nothing you'd call a proper explanation. And I didn't press her for one.
- after: ['Did you tell anyone you were worried?', I told Canon Whitlow in September that the statements had stopped coming.]
  question: why wait till september
  replies: |
    good stance I kept hoping things would sort themselves out. They seldom do.
    wrong nothing It seemed the sensible thing at the time.
    wrong prose I told Canon Whitlow in September that the statements had stopped coming.
    good prose She was away all summer having her hip replaced.
    wrong prose She chairs the trustees. There are five of them and they meet once a quarter.
    wrong prose She's kind, but she signs whatever is put in front of her.
    wrong prose They came by post until July and then went paperless.
    wrong stance I don't like things hanging over me. I wouldn't call it a rush.
    wrong stance Give myself up for what? I've not said I did anything.
- after: ['Did you tell anyone you were worried?', I told Canon Whitlow in September that the statements had stopped coming.]
  question: Who is Canon Whitlow?
  replies: |
    good prose She chairs the trustees. There are five of them and they meet once a quarter. She was away all summer having her hip replaced.
    good prose She chairs the trustees. There are five of them and they meet once a quarter.
    wrong nothing I can't tell you much more than I have.
    wrong prose She's kind, but she signs whatever is put in front of her.
    wrong prose She was away all summer having her hip replaced.
    wrong prose I told Canon Whitlow in September that the statements had stopped coming.
    wrong prose Gordon took a call on the landing and came back very pale.
    wrong story I worked.
    wrong stance Going about her own business, for all I could tell. I didn't ask her to account for it.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of her own.
    wrong stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
- after: ['Who is Canon Whitlow?', She chairs the trustees. There are five of them and they meet once a quarter. She was away all summer having her hip replaced.]
  question: Does she read things before putting her name to them?
  replies: |
    wrong nothing I couldn't tell you. That's a question for her.
    wrong prose She chairs the trustees. There are five of them and they meet once a quarter.
    good prose She's kind, but she signs whatever is put in front of her.
    wrong prose She was away all summer having her hip replaced.
    wrong prose I told Canon Whitlow in September that the statements had stopped coming.
    wrong prose Rosalind used to teach the piano.
    wrong story I worked.
    wrong stance I wasn't sat down and taken through it, if that's what you mean.
    wrong stance Not as closely as I should. Who does?
    wrong stance I dare say she could manage, if she had to. I've never set her a test.
- after: ['Who is Canon Whitlow?', She chairs the trustees. There are five of them and they meet once a quarter. She was away all summer having her hip replaced.]
  question: Does anyone independent go over the figures?
  replies: |
    wrong prose I'm the only one who is paid. I get nineteen thousand a year.
    weak nothing I couldn't say for certain.
    wrong prose She chairs the trustees. There are five of them and they meet once a quarter.
    wrong prose I told Canon Whitlow in September that the statements had stopped coming.
    wrong prose Miss Oakshott was a client who left us twenty thousand pounds last year.
    wrong prose She was away all summer having her hip replaced.
    wrong story I worked.
    wrong stance Well enough for what I have to do. I get there in the end.
    wrong stance I'm slow at putting things behind me. I'm working at it.
    wrong stance Nobody else that I noticed. I wasn't keeping a register, mind.
- after: ['Who is Canon Whitlow?', She chairs the trustees. There are five of them and they meet once a quarter. She was away all summer having her hip replaced.]
  question: Who stood in for her?
  replies: |
    weak story I couldn't tell you. I can only speak for what I saw.
    good nothing I don't know.
    wrong prose She chairs the trustees. There are five of them and they meet once a quarter.
    wrong prose She was away all summer having her hip replaced.
    wrong prose She's kind, but she signs whatever is put in front of her.
    wrong prose The minibus fund stood at thirty-one thousand pounds in June.
    wrong prose Miss Oakshott was a client who left us twenty thousand pounds last year.
    wrong story I worked.
    wrong stance I wasn't keeping track of her company. I'd only be guessing, and about somebody's good name.
    wrong stance Whoever can be spared. It's generally sorted out on the day, with some grumbling.
    wrong stance I'm not going to guess at her love life. That sort of talk does harm, true or not.
- after: ['Who is Canon Whitlow?', She chairs the trustees. There are five of them and they meet once a quarter. She was away all summer having her hip replaced.]
  question: so nobody was watching all summer
  replies: |
    weak nothing I wouldn't put it like that.
    wrong prose She was away all summer having her hip replaced.
    wrong prose She chairs the trustees. There are five of them and they meet once a quarter.
    wrong prose I was ringing round about the Christmas lunch.
    wrong prose I told Canon Whitlow in September that the statements had stopped coming.
    wrong prose Gordon took a call on the landing and came back very pale.
    wrong story I worked.
    wrong stance I don't go about looking over my shoulder. I've had no cause to.
    wrong stance Somebody may have. I wasn't looking out for witnesses.
    wrong stance A lookout for what? I wasn't doing anything that needed one.
- after: ['Who is Canon Whitlow?', She chairs the trustees. There are five of them and they meet once a quarter. She was away all summer having her hip replaced.]
  question: Who do you think took it?
  replies: |
    good prose I'm afraid that it must be Gordon. Nobody else understands the banking.
    weak stance I don't know. I've been asking myself the same thing.
    weak nothing I couldn't tell you who.
    wrong prose Most of it was a legacy from Miss Oakshott.
    wrong prose Miss Oakshott was a client who left us twenty thousand pounds last year.
    wrong prose She was away all summer having her hip replaced.
    wrong prose She chairs the trustees. There are five of them and they meet once a quarter.
    wrong prose I found out when the dealer rang to say that our deposit had bounced.
    weak stance I've been asking myself that, and I can't make it fit anyone. I won't hand you a name on a guess.
    wrong stance Helped with what? I've done nothing that needed an accomplice.
    wrong stance I've done nothing wrong, for my own sake or anyone else's.
- after: ['Who do you think took it?', I'm afraid that it must be Gordon. Nobody else understands the banking.]
  question: Where's the gadget for authorising payments kept?
  replies: |
    good prose The card reader gives a code for each payment. It lives in the treasurer's briefcase.
    weak nothing I couldn't tell you.
    wrong prose Any payment over five hundred pounds must be approved by two trustees.
    wrong prose I found out when the dealer rang to say that our deposit had bounced.
    wrong prose He's the treasurer. We share the office on Fridays.
    wrong prose I'm afraid that it must be Gordon. Nobody else understands the banking.
    wrong story I worked in the office.
    weak stance Put away out of sight, as you'd expect. It always seemed safe enough.
    wrong stance Anything I've got, I came by in the ordinary way. There's no story to it.
    wrong stance Wherever it was last put, I suppose, unless somebody's moved it. I haven't got it on me.
- after: ['Who do you think took it?', I'm afraid that it must be Gordon. Nobody else understands the banking.]
  question: How often is the computer login altered?
  replies: |
    weak nothing I couldn't tell you.
    wrong prose Mr Banerjee examines the accounts every November for a small fee.
    wrong prose Clive can hardly send a text message.
    wrong prose Gordon took a call on the landing and came back very pale.
    wrong prose The treasurer, the administrator and the driver each have a key.
    wrong prose I'm afraid that it must be Gordon. Nobody else understands the banking.
    wrong story I worked.
    weak stance Not as often as it might be, I dare say. It's the same everywhere.
    wrong stance Not so often that I'd set my watch by it. I've never kept a tally.
    wrong stance Whenever I've a need to. Some weeks more than others.
- after: ['Who do you think took it?', I'm afraid that it must be Gordon. Nobody else understands the banking.]
  question: Don't you understand it yourself?
  replies: |
    wrong stance I've told you what happened. I can't explain more than that.
    wrong nothing There's no more to it than that.
    wrong prose I'm afraid that it must be Gordon. Nobody else understands the banking.
    wrong prose Gordon took a call on the landing and came back very pale.
    wrong prose He's the treasurer. We share the office on Fridays.
    wrong prose He's courteous, but he hates anyone touching his files.
    wrong prose I heard that he is behind with his wife's nursing home.
    wrong story I worked.
    wrong stance You've judged me very quickly. I'd ask you to wait till you know the whole of it.
    wrong stance You're holding a door open for me, and I'm not going through it.
    wrong stance It all looks obvious afterwards. It didn't come with a label on at the time.
- after: ['Who do you think took it?', I'm afraid that it must be Gordon. Nobody else understands the banking.]
  question: have you said that to his face
  replies: |
    wrong prose I told Canon Whitlow in September that the statements had stopped coming.
    weak stance I'd stand by it in front of anybody. I don't say one thing here and another elsewhere.
    weak stance No, I kept it to myself.
    wrong nothing No, not that I remember.
    good story No, I haven't.
    wrong prose Gordon took a call on the landing and came back very pale.
    wrong prose I heard that he is behind with his wife's nursing home.
    wrong prose He's courteous, but he hates anyone touching his files.
    wrong prose I'm afraid that it must be Gordon. Nobody else understands the banking.
    wrong prose He's the treasurer. We share the office on Fridays.
    wrong story I worked.
    wrong stance I've told you as much as I could make out. I wouldn't like to embroider it.
    wrong stance I'll live. It's kind of you to ask, but let's get on.
- after: [Bring in Gordon Ellery, Gordon Ellery sits down. "Good day. Please ask one question at a time."]
  question: What exactly is your function at Harbour Lights?
  replies: |
    wrong prose It takes hot meals and company to ninety housebound people.
    weak stance Whatever needs doing, day to day. It's mostly routine.
    wrong nothing I do not know, and I would rather not guess.
    wrong prose It raises about eighty thousand a year, from the shop, the fete and legacies.
    wrong prose The office is two rooms above the chemist's in Quay Street.
    wrong prose Clive is our volunteer driver. He used to be a postman.
    wrong prose Alistair is a vet.
    wrong stance Nothing you'd make a special trip for. You'd get a better idea in five minutes there than from me.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
    wrong stance Odds and ends, so far as I know. I never took an inventory.
- after: [Bring in Gordon Ellery, Gordon Ellery sits down. "Good day. Please ask one question at a time."]
  question: What age are you, sir?
  replies: |
    good prose I am sixty-eight.
    wrong nothing Nothing of any consequence.
    wrong prose I drive a twelve-year-old Skoda.
    wrong prose Alistair is my son. We speak at Christmas.
    wrong prose Nasreen Qadir is our administrator. I sat on the panel that appointed her.
    wrong prose Clive is our volunteer driver. He used to be a postman.
    wrong stance A fair hearing, and then to go home.
    wrong stance Fairly ordinary. I work, I worry, and I've my faults like anyone else.
    wrong stance Nothing exciting. If I take anything it's for ordinary aches and bad nights.
- after: [Bring in Gordon Ellery, Gordon Ellery sits down. "Good day. Please ask one question at a time."]
  question: When did you learn of the shortfall?
  replies: |
    good stance I heard when your officers came for me.
    weak nothing I cannot give you an exact time.
    wrong prose I sat on the bench by the bandstand.
    wrong prose I gave the crusts to the ducks.
    wrong prose I have never owed anybody anything.
    wrong prose The minibus fund stood at thirty-one thousand pounds in June.
    wrong prose I am sixty-eight.
    good stance Not long before you people wanted to see me. It's all been rather a blur since.
    wrong stance Only a little while before I spoke of it. I didn't sit on it.
    wrong stance I couldn't give you the moment. You don't miss a thing until there's some reason to look for it.
- after: [Bring in Gordon Ellery, Gordon Ellery sits down. "Good day. Please ask one question at a time."]
  question: do you know why youre here
  replies: |
    good inference Yes, I've been told that someone stole the minibus fund from the office on Friday afternoon.
    good stance Yes, I've been told what it's about. I don't know any more than that.
    wrong nothing No, not particularly.
    wrong prose No, Rosalind understands nothing of this. Some days she does not know me.
    wrong prose Nasreen Qadir is our administrator. I sat on the panel that appointed her.
    wrong prose Alistair is a vet.
    wrong prose Alistair is my son. We speak at Christmas.
    wrong prose I would ask Clive. He is often alone in the office.
    good stance I've a fair idea, yes. It's hardly a social call.
    wrong stance I expect word has got round by now. It generally does.
    wrong stance Well enough to find my way. I couldn't draw you a plan.
- after: [Bring in Gordon Ellery, Gordon Ellery sits down. "Good day. Please ask one question at a time."]
  question: How long have you been treasurer?
  replies: |
    good prose I am the honorary treasurer. I have kept the books for eleven years without a penny in pay.
    weak stance A good while now. I couldn't give you the exact date.
    wrong prose The card reader gives a code for each payment. It lives in the treasurer's briefcase.
    wrong prose The treasurer, the administrator and the driver each have a key.
    wrong prose Mr Banerjee examines the accounts every November for a small fee.
    wrong prose I have never owed anybody anything.
    wrong stance Money comes and goes, as it does for most people. I couldn't put a date on a lean patch.
    wrong stance You're taking it that I have. I don't accept that.
    wrong stance A fair while now. Long enough to know their ways.
- after: ['How long have you been treasurer?', I am the honorary treasurer. I have kept the books for eleven years without a penny in pay.]
  question: What was your profession?
  replies: |
    wrong prose I am the honorary treasurer. I have kept the books for eleven years without a penny in pay.
    good prose I managed a building society branch until it closed in 2011.
    wrong nothing I do not know, and I would rather not guess.
    wrong prose Nasreen Qadir is our administrator. I sat on the panel that appointed her.
    wrong prose Clive is our volunteer driver. He used to be a postman.
    wrong prose Miss Oakshott was a client who left us twenty thousand pounds last year.
    wrong stance I started at the bottom, like most people, fetching and carrying and learning as I went. One thing led to the next.
    wrong stance I'm near enough to it to be asked questions. That isn't the same as having a hand in it.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
- after: ['How long have you been treasurer?', I am the honorary treasurer. I have kept the books for eleven years without a penny in pay.]
  question: What do you live on, then?
  replies: |
    weak stance What comes in, stretched as far as it'll go. Some months it stretches better than others.
    wrong stance You have my address in your file.
    wrong nothing Nothing of any consequence.
    wrong prose Alistair lives in New Zealand.
    wrong prose The card reader gives a code for each payment. It lives in the treasurer's briefcase.
    wrong prose Rosalind has lived at Larchwood since January.
    wrong prose I have never owed anybody anything.
    good prose My pension is sixteen hundred pounds a month.
    wrong stance The everyday things. A little money, and some scraps I ought to have thrown away.
    wrong stance A mixture. Things that are needed now and then, and things nobody's had the heart to throw out.
- after: ['How long have you been treasurer?', I am the honorary treasurer. I have kept the books for eleven years without a penny in pay.]
  question: Do you resent not being paid?
  replies: |
    wrong prose I am the honorary treasurer. I have kept the books for eleven years without a penny in pay.
    weak nothing No, not as a rule.
    wrong prose I have never owed anybody anything.
    wrong prose The card reader gives a code for each payment. It lives in the treasurer's briefcase.
    wrong prose My pension is sixteen hundred pounds a month.
    wrong prose They came by post until July and then went paperless.
    weak stance That's putting it strongly. People get under your skin at times, that's all.
    wrong stance I don't see that it falls to me to make it good.
    wrong stance They may have felt that way. I wouldn't like to put words in their mouth.
- after: ['How long have you been treasurer?', I am the honorary treasurer. I have kept the books for eleven years without a penny in pay.]
  question: any discrepancies in those eleven years
  replies: |
    wrong stance Coincidences happen. I wish this one hadn't.
    weak nothing No, not as a rule.
    wrong story Yes, I had a sandwich.
    wrong prose I am the honorary treasurer. I have kept the books for eleven years without a penny in pay.
    wrong prose The matron of Larchwood telephoned at about eleven.
    wrong prose Miss Oakshott was a client who left us twenty thousand pounds last year.
    weak prose Mr Banerjee examines the accounts every November for a small fee.
    wrong prose Harbour Lights raises about eighty thousand a year, from the shop, the fete and legacies.
    wrong story I had a sandwich.
    wrong stance There may be something on paper. I couldn't lay my hand on it from here.
    wrong stance You'd have to ask them. I don't go looking through keyholes.
    wrong stance Nothing exciting. A bit of fresh air, and a sit down when I can get one.
- after: ['How long have you been treasurer?', I am the honorary treasurer. I have kept the books for eleven years without a penny in pay.]
  question: What was your career before you retired?
  replies: |
    good prose I managed a building society branch until it closed in 2011.
    weak stance It's a long story, and a dull one. I've had my ups and downs like anyone.
    wrong nothing Nothing of any consequence.
    wrong prose I am the honorary treasurer. I have kept the books for eleven years without a penny in pay.
    wrong prose My pension is sixteen hundred pounds a month.
    wrong prose I have never owed anybody anything.
    wrong prose Miss Oakshott was a client who left us twenty thousand pounds last year.
    wrong stance I fell into it, more than chose it. The chance came up, and I found I could do it.
    wrong stance I started at the bottom, like most people, fetching and carrying and learning as I went. One thing led to the next.
    wrong stance Nothing I could put just before it. You're placing me where I haven't said I was.
- after: ['What was your career before you retired?', I managed a building society branch until it closed in 2011.]
  question: What's your income in retirement?
  replies: |
    good prose My pension is sixteen hundred pounds a month.
    wrong nothing I don't remember the figure.
    wrong prose Harbour Lights raises about eighty thousand a year, from the shop, the fete and legacies.
    wrong prose I managed a building society branch until it closed in 2011.
    wrong prose The minibus fund stood at thirty-one thousand pounds in June.
    wrong prose I am sixty-eight.
    weak stance Enough to live on, if I'm careful. Less than I'd like, the same as everyone.
    wrong stance You'd need to ask whoever's been counting it. I haven't.
    wrong stance Whatever someone would give for it. I'm not the one to put a price on it.
- after: ['What was your career before you retired?', I managed a building society branch until it closed in 2011.]
  question: How do you fill your spare time?
  replies: |
    weak stance Nothing that would interest you. I like a quiet life.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose I managed a building society branch until it closed in 2011.
    good prose I sing bass in the church choir and grow dahlias.
    wrong prose I have never owed anybody anything.
    wrong prose I am sixty-eight.
    wrong prose My pension is sixteen hundred pounds a month.
    wrong stance Now and then, as it suits. I don't keep to a rule.
    wrong stance A look round, see everything's as it should be, and make it fast. The same as anywhere.
    wrong stance It's easier shown than told. Anyone could get the hang of it after watching once or twice.
- after: ['What was your career before you retired?', I managed a building society branch until it closed in 2011.]
  question: So you know how transfers get traced.
  replies: |
    weak stance I cannot help how it appears.
    wrong nothing There is nothing more to it.
    wrong prose The card reader gives a code for each payment. It lives in the treasurer's briefcase.
    wrong prose Mr Banerjee examines the accounts every November for a small fee.
    wrong prose They came by post until July and then went paperless.
    wrong prose The treasurer, the administrator and the driver each have a key.
    wrong prose Any payment over five hundred pounds must be approved by two trustees.
    weak stance Once you've settled on someone, everything they do looks like cunning. I'm not that deep.
    good stance Knowing how is one thing and doing it's another. You know how, come to that.
    wrong stance If you knew that, you wouldn't need to keep asking me.
- after: ['What was your career before you retired?', I managed a building society branch until it closed in 2011.]
  question: were you made redundant
  replies: |
    wrong nothing No, I do not believe so.
    good prose I managed a building society branch until it closed in 2011.
    wrong prose Nasreen Qadir is our administrator. I sat on the panel that appointed her.
    wrong prose Clive is our volunteer driver. He used to be a postman.
    wrong prose I have never owed anybody anything.
    wrong prose The matron of Larchwood telephoned at about eleven.
    wrong stance Insurers can wait. I've enough questions to answer in this room.
    wrong stance Nobody goes through life without a grumble or two against them. I wouldn't put it higher.
    wrong stance I had on the sort of thing I always wear at this time of year.
- after: ['What was your career before you retired?', I managed a building society branch until it closed in 2011.]
  question: Are you married?
  replies: |
    good prose Yes, Rosalind is my wife. We have been married for forty-three years.
    weak stance I'd rather leave my family out of this.
    wrong nothing No, not particularly.
    wrong prose I am sixty-eight.
    wrong prose Nasreen Qadir is our administrator. I sat on the panel that appointed her.
    wrong prose I managed a building society branch until it closed in 2011.
    wrong prose My cottage has been on the market since spring without an offer.
    wrong stance That side of things is their own affair. You'd get it straighter from the records than from me.
    wrong stance There are ups and downs. I don't suppose my home life's very different from other people's.
    wrong stance I like a nice thing as much as anyone. I wouldn't call it extravagance.
- after: ['Are you married?', 'Yes, Rosalind is my wife. We have been married for forty-three years.']
  question: Is she in good health?
  replies: |
    good prose She has dementia. It was diagnosed four years ago.
    wrong nothing I do not know. You would have to ask her.
    wrong prose I took her some dahlias and read to her.
    wrong prose Canon Whitlow was away all summer having her hip replaced.
    wrong prose She is my wife. We have been married for forty-three years.
    wrong prose She has lived at Larchwood since January.
    wrong story I visited Rosalind.
    wrong stance I've the usual aches and complaints. Nothing to stop me answering you.
    wrong stance I never had a full account of her health. A doctor could tell you properly.
    wrong stance Better on some days than others. I expect she would say the same of me.
- after: ['Are you married?', 'Yes, Rosalind is my wife. We have been married for forty-three years.']
  question: Did the two of you have a family?
  replies: |
    wrong nothing Not to my knowledge.
    wrong prose She is my wife. We have been married for forty-three years.
    wrong prose I took her some dahlias and read to her.
    wrong prose She has lived at Larchwood since January.
    wrong prose She used to teach the piano.
    wrong prose She has dementia. It was diagnosed four years ago.
    wrong story I visited Rosalind.
    wrong stance Not yet. I wasn't sure it would be wanted, and I haven't been able to face it.
    wrong stance Nothing you'd call a heart-to-heart. I'm not a great talker at the best of times.
    wrong stance Only that I'm sorry any of this happened.
- after: ['Are you married?', 'Yes, Rosalind is my wife. We have been married for forty-three years.']
  question: Does she help with the charity?
  replies: |
    wrong nothing I do not know. You would have to ask her.
    weak prose She has dementia. It was diagnosed four years ago.
    wrong prose I took her some dahlias and read to her.
    wrong prose She has lived at Larchwood since January.
    wrong prose She used to teach the piano.
    weak prose She understands nothing of this. Some days she does not know me.
    wrong story I visited Rosalind.
    wrong stance I've not been through her affairs. Gaining by a thing isn't doing it, anyway.
    wrong stance I'd hate to think so. But people have their own reasons for what they say.
    wrong stance I can't tell you that. It wasn't my doing.
- after: ['Are you married?', 'Yes, Rosalind is my wife. We have been married for forty-three years.']
  question: forty three years, happy ones?
  replies: |
    wrong nothing No, not as a rule.
    wrong prose She is my wife. We have been married for forty-three years.
    wrong prose She has dementia. It was diagnosed four years ago.
    wrong prose I took her some dahlias and read to her.
    wrong prose I am sixty-eight.
    wrong prose She used to teach the piano.
    wrong story I visited Rosalind.
    wrong stance Up and down, I'd imagine, like the rest of us. I couldn't see inside their head.
    wrong stance You can never really tell from outside what goes on between two people.
    wrong stance Long enough to form an opinion. Not so long that they couldn't surprise me.
- after: ['Are you married?', 'Yes, Rosalind is my wife. We have been married for forty-three years.']
  question: Where does Rosalind live?
  replies: |
    good prose She has lived at Larchwood since January.
    wrong stance At the address you'll have in your papers. I never heard of her having another.
    wrong nothing I do not know. You would have to ask her.
    wrong prose I took her some dahlias and read to her.
    wrong prose She has dementia. It was diagnosed four years ago.
    wrong prose She is my wife. We have been married for forty-three years.
    wrong prose She used to teach the piano.
    wrong story I visited Rosalind at Larchwood.
    wrong stance In its usual place, when people remember to put it back. There's nothing clever about it.
    wrong stance You have my address with my particulars. I'm not hard to find.
- after: ['Where does Rosalind live?', She has lived at Larchwood since January.]
  question: What does it cost to keep her there?
  replies: |
    weak nothing I couldn't give you an exact figure.
    wrong prose She has lived at Larchwood since January.
    wrong prose I took her some dahlias and read to her.
    good prose The fees are thirteen hundred pounds a week.
    wrong prose Miss Oakshott was a client who left us twenty thousand pounds last year.
    wrong prose She has dementia. It was diagnosed four years ago.
    wrong story I visited Rosalind.
    wrong stance What was asked, no more. It was enough that I felt it.
    wrong stance It was hard to tell how deep it went. I couldn't read her mind.
    wrong stance About what you'd expect for such a thing. It was no bargain.
- after: ['Where does Rosalind live?', She has lived at Larchwood since January.]
  question: Why did she have to go into care?
  replies: |
    wrong nothing That is a question for her.
    wrong prose I took her some dahlias and read to her.
    good prose She has dementia. It was diagnosed four years ago.
    wrong prose She used to teach the piano.
    weak prose She understands nothing of this. Some days she does not know me.
    wrong prose She has lived at Larchwood since January.
    wrong story I visited Rosalind.
    wrong stance If I tell someone they can go, it's because they aren't needed. People don't usually complain.
    wrong stance Perhaps she hoped it would blow over. People do.
    wrong stance People will oblige you, more often than not. I didn't press her for her reasons.
- after: ['Where does Rosalind live?', She has lived at Larchwood since January.]
  question: How often do you visit?
  replies: |
    wrong story Once, on Friday afternoon.
    weak stance As often as I've had reason to. I've never kept count.
    weak stance From time to time.
    wrong nothing I didn't count. Not many.
    wrong prose I took her some dahlias and read to her.
    wrong prose The fees are thirteen hundred pounds a week.
    wrong prose She has lived at Larchwood since January.
    wrong prose The matron of Larchwood telephoned at about eleven.
    wrong prose I would ask Clive. He is often alone in the office.
    wrong story I visited Rosalind.
    wrong stance Now and then, as it suits. I don't keep to a rule.
    weak stance Whenever I've a need to. Some weeks more than others.
- after: ['Where does Rosalind live?', She has lived at Larchwood since January.]
  question: who picked that place
  replies: |
    wrong nothing I couldn't tell you who.
    wrong prose I took her some dahlias and read to her.
    wrong prose She has lived at Larchwood since January.
    wrong prose The matron of Larchwood telephoned at about eleven.
    wrong prose The fees are thirteen hundred pounds a week.
    wrong prose Alistair lives in New Zealand.
    wrong story I visited Rosalind.
    wrong stance I generally get about under my own steam. I don't like being beholden for a lift.
    wrong stance In any quarrel, each side says it was the other. I'd not like to be the judge.
    wrong stance Ask anyone there and they'll point you to the right door. It's no secret who gives the orders.
- after: ['Where does Rosalind live?', She has lived at Larchwood since January.]
  question: What are the fees there?
  replies: |
    good prose The fees are thirteen hundred pounds a week.
    weak nothing I couldn't give you an exact figure.
    wrong prose Mr Banerjee examines the accounts every November for a small fee.
    wrong prose She has lived at Larchwood since January.
    wrong prose The matron of Larchwood telephoned at about eleven.
    wrong prose Miss Oakshott was a client who left us twenty thousand pounds last year.
    wrong story I visited Rosalind.
    wrong stance More than I thought it should be, but about what anyone would have asked.
    wrong stance Enough to live on, if I'm careful. Less than I'd like, the same as everyone.
    wrong stance The going rate, near enough. Ask more and people go elsewhere.
- after: ['What are the fees there?', The fees are thirteen hundred pounds a week.]
  question: And what have you got coming in?
  replies: |
    wrong made_up Some lemonade.
    wrong nothing Nothing of any consequence.
    wrong prose They came by post until July and then went paperless.
    wrong prose The fees are thirteen hundred pounds a week.
    good prose My pension is sixteen hundred pounds a month.
    wrong prose I gave the crusts to the ducks.
    wrong prose I sat on the bench by the bandstand.
    wrong story I had a sandwich.
    wrong story I visited Rosalind.
    wrong stance You're talking as though I'd done it. I haven't said any such thing.
    wrong stance I'm near enough to it to be asked questions. That isn't the same as having a hand in it.
    wrong stance The usual odds and ends. I'll turn them out, if you like.
- after: ['What are the fees there?', The fees are thirteen hundred pounds a week.]
  question: Have you tried selling your house?
  replies: |
    wrong story No, never.
    wrong nothing No, not that I recall.
    good prose My cottage has been on the market since spring without an offer.
    wrong prose The fees are thirteen hundred pounds a week.
    wrong prose I am the honorary treasurer. I have kept the books for eleven years without a penny in pay.
    wrong prose My pension is sixteen hundred pounds a month.
    wrong prose I have never owed anybody anything.
    wrong stance Neither. I had no designs on it at all.
    wrong stance I could find it if I had to. So could anybody who cared to ask.
    wrong stance I use cash when it's handiest. I've no rule about it.
- after: ['What are the fees there?', The fees are thirteen hundred pounds a week.]
  question: Does the council contribute?
  replies: |
    weak nothing I cannot say for certain.
    wrong prose The matron of Larchwood telephoned at about eleven.
    wrong prose The fees are thirteen hundred pounds a week.
    wrong prose I am the honorary treasurer. I have kept the books for eleven years without a penny in pay.
    wrong prose Any payment over five hundred pounds must be approved by two trustees.
    wrong prose Mr Banerjee examines the accounts every November for a small fee.
    wrong story I visited Rosalind.
    wrong stance I've not been through their affairs. Gaining by a thing isn't doing it, anyway.
    wrong stance I dare say they could manage, if they had to. I've never set them a test.
    wrong stance I can't tie them to it on guesswork, and there was nothing of mine to be in on.
- after: ['What are the fees there?', The fees are thirteen hundred pounds a week.]
  question: How on earth do you manage that?
  replies: |
    wrong stance I have told you what happened. I cannot account for more than that.
    wrong nothing I have nothing to add to that.
    wrong prose I managed a building society branch until it closed in 2011.
    wrong prose My pension is sixteen hundred pounds a month.
    wrong prose I took her some dahlias and read to her.
    wrong prose The fees are thirteen hundred pounds a week.
    wrong prose I am the honorary treasurer. I have kept the books for eleven years without a penny in pay.
    wrong story I visited Rosalind.
    wrong stance I can see how it looks. But a thing can look bad and still not mean what you want it to.
    wrong stance If they don't meet, then something's been got wrong somewhere. That's a muddle, and a muddle isn't a crime.
- after: ['What are the fees there?', The fees are thirteen hundred pounds a week.]
  question: How much is your pension?
  replies: |
    good prose My pension is sixteen hundred pounds a month.
    weak nothing I don't remember the figure.
    wrong prose The fees are thirteen hundred pounds a week.
    wrong prose The minibus fund stood at thirty-one thousand pounds in June.
    wrong prose Harbour Lights raises about eighty thousand a year, from the shop, the fete and legacies.
    wrong prose Any payment over five hundred pounds must be approved by two trustees.
    wrong story I visited Rosalind.
    wrong stance About what you'd expect for such a thing. It was no bargain.
    wrong stance Enough to be worth looking after. I wouldn't swear to a sum.
    wrong stance Whatever someone would give for it. I'm not the one to put a price on it.
- after: ['How much is your pension?', My pension is sixteen hundred pounds a month.]
  question: Do you run an expensive motor?
  replies: |
    weak prose Yes, I drive a twelve-year-old Skoda.
    good nothing No.
    wrong prose The fees are thirteen hundred pounds a week.
    wrong prose My pension is sixteen hundred pounds a month.
    wrong prose Harbour Lights raises about eighty thousand a year, from the shop, the fete and legacies.
    wrong prose I am the honorary treasurer. I have kept the books for eleven years without a penny in pay.
    wrong story I visited Rosalind.
    wrong stance Run? I'm sitting here, aren't I?
    wrong stance Whatever's in my name will be on the register. I've made no secret of how I get about.
    wrong stance I can, when there's a need. I don't do it for pleasure.
- after: ['How much is your pension?', My pension is sixteen hundred pounds a month.]
  question: Have you fallen into arrears at all?
  replies: |
    weak nothing No, I do not believe so.
    good prose I have never owed anybody anything.
    wrong prose I am the honorary treasurer. I have kept the books for eleven years without a penny in pay.
    wrong prose Mr Banerjee examines the accounts every November for a small fee.
    wrong prose Miss Oakshott was a client who left us twenty thousand pounds last year.
    wrong prose My pension is sixteen hundred pounds a month.
    wrong story I visited Rosalind.
    weak stance There's always something waiting to be paid, isn't there? I don't care to parade the figures.
    wrong stance We had words now and then, as people do. I didn't keep a tally.
    wrong stance Not as much as I'd like. It goes out faster than one means it to.
- after: ['How much is your pension?', My pension is sixteen hundred pounds a month.]
  question: That doesn't cover a third of the fees.
  replies: |
    weak stance You are drawing more from it than the facts allow.
    wrong nothing That is all that I can tell you.
    wrong prose Mr Banerjee examines the accounts every November for a small fee.
    wrong prose The fees are thirteen hundred pounds a week.
    wrong prose Any payment over five hundred pounds must be approved by two trustees.
    wrong prose My pension is sixteen hundred pounds a month.
    wrong prose The minibus fund stood at thirty-one thousand pounds in June.
    wrong story I visited Rosalind.
    weak stance I'm not making excuses. I'm telling you how things stood.
    wrong stance I wasn't hurrying. Time runs away with you when nobody's holding a watch on you.
    wrong stance You haven't shown I did it once, and now it's a habit?
- after: ['How much is your pension?', My pension is sixteen hundred pounds a month.]
  question: any savings
  replies: |
    good stance Not as much as I'd like. It goes out faster than one means it to.
    weak nothing No, not particularly.
    wrong prose My pension is sixteen hundred pounds a month.
    wrong prose The minibus fund stood at thirty-one thousand pounds in June.
    wrong prose I am the honorary treasurer. I have kept the books for eleven years without a penny in pay.
    wrong prose I have never owed anybody anything.
    wrong prose Mr Banerjee examines the accounts every November for a small fee.
    wrong story I visited Rosalind.
    wrong stance I can't tell you what's become of it.
    weak stance I've no private fortune, if that's what you're hoping for.
- after: ['How much is your pension?', My pension is sixteen hundred pounds a month.]
  question: Do you have any debts?
  replies: |
    good prose No, I have never owed anybody anything.
    good nothing No.
    wrong prose My pension is sixteen hundred pounds a month.
    wrong prose I am the honorary treasurer. I have kept the books for eleven years without a penny in pay.
    wrong prose Mr Banerjee examines the accounts every November for a small fee.
    wrong prose Miss Oakshott was a client who left us twenty thousand pounds last year.
    wrong story I visited Rosalind.
    wrong stance Not as much as I'd like. It goes out faster than one means it to.
    wrong stance I've no private fortune, if that's what you're hoping for.
    wrong stance I can get in where I've a reason to be. I don't collect ways in for the fun of it.
- after: ['Do you have any debts?', 'No, I have never owed anybody anything.']
  question: Has anyone made a bid for your home?
  replies: |
    wrong stance No, only me, as far as I know.
    good prose It has been on the market since spring without an offer.
    wrong prose I have never owed anybody anything.
    wrong prose I am the honorary treasurer. I have kept the books for eleven years without a penny in pay.
    wrong prose Harbour Lights raises about eighty thousand a year, from the shop, the fete and legacies.
    wrong prose Miss Oakshott was a client who left us twenty thousand pounds last year.
    wrong stance That side of things is their own affair. You'd get it straighter from the records than from me.
    wrong stance There are ups and downs. I don't suppose my home life's very different from other people's.
    wrong stance Insurers can wait. I've enough questions to answer in this room.
- after: ['Do you have any debts?', 'No, I have never owed anybody anything.']
  question: Does your boy help out?
  replies: |
    wrong nothing Not to my knowledge.
    weak prose Alistair is my son. We speak at Christmas.
    wrong prose I have never owed anybody anything.
    wrong prose I took her some dahlias and read to her.
    wrong prose The matron of Larchwood telephoned at about eleven.
    wrong prose I am the honorary treasurer. I have kept the books for eleven years without a penny in pay.
    wrong story I visited Rosalind.
    wrong stance I can't tie him to it on guesswork, and there was nothing of mine to be in on.
    wrong stance There was nothing I was in a position to do for him.
    wrong stance Else? I haven't said I took anything.
- after: ['Do you have any debts?', 'No, I have never owed anybody anything.']
  question: Nasreen heard you were behind with Larchwood.
  replies: |
    weak stance That cannot be correct. Please show it to me.
    weak nothing I have nothing to add to that.
    wrong prose The matron of Larchwood telephoned at about eleven.
    wrong prose I took her some dahlias and read to her.
    wrong prose Nasreen Qadir is our administrator. I sat on the panel that appointed her.
    wrong prose The fees are thirteen hundred pounds a week.
    wrong prose Rosalind has lived at Larchwood since January.
    wrong story I visited Rosalind.
    wrong stance I wasn't in it at all, alone or in company.
    wrong stance I've nothing to get away with. And I've never felt less clever than I do now.
    wrong stance If you knew that, you wouldn't need to keep asking me.
- after: ['Do you have any debts?', 'No, I have never owed anybody anything.']
  question: not even a mortgage?
  replies: |
    wrong nothing I know nothing about that.
    good prose I have never owed anybody anything.
    wrong prose I am the honorary treasurer. I have kept the books for eleven years without a penny in pay.
    wrong prose Mr Banerjee examines the accounts every November for a small fee.
    wrong prose They came by post until July and then went paperless.
    wrong prose My cottage has been on the market since spring without an offer.
    wrong story I visited Rosalind.
    wrong stance Go by what I told you last. If I put it badly before, I'm sorry for the muddle.
    wrong stance Just a shade off the ordinary. It was more a feeling than anything I could point at.
    wrong stance Odds and ends, so far as I know. I never took an inventory.
- after: ['Do you have any debts?', 'No, I have never owed anybody anything.']
  question: Who checks the accounts?
  replies: |
    wrong prose The treasurer, the administrator and the driver each have a key.
    wrong stance That'll be written down with the figures. I'd sooner you took it from there than from me.
    wrong nothing I do not know, and I would rather not guess.
    good prose Mr Banerjee examines the accounts every November for a small fee.
    wrong prose The card reader gives a code for each payment. It lives in the treasurer's briefcase.
    wrong prose I am the honorary treasurer. I have kept the books for eleven years without a penny in pay.
    wrong prose I have never owed anybody anything.
    wrong story I visited Rosalind.
    weak stance Day to day, nobody stands over me. I know what wants doing, and I get on with it.
    wrong stance It's only meant to be those who need it. Whether it's gone any further, I couldn't swear.
- after: ['Who checks the accounts?', 'The treasurer, the administrator and the driver each have a key.', I meant the annual audit.]
  question: Who does it?
  replies: |
    wrong nothing I do not know.
    wrong prose The treasurer, the administrator and the driver each have a key.
    wrong prose I would ask Clive. He is often alone in the office.
    wrong prose The card reader gives a code for each payment. It lives in the treasurer's briefcase.
    wrong prose I am the honorary treasurer. I have kept the books for eleven years without a penny in pay.
    wrong prose Clive is our volunteer driver. He used to be a postman.
    wrong story I wrote the quarterly report.
    wrong stance Helped with what? I've done nothing that needed an accomplice.
    wrong stance That's a matter for the lawyers. I wouldn't count on anything until it's there in black and white.
    wrong stance I've done nothing wrong, for my own sake or anyone else's.
- after: ['Who checks the accounts?', 'The treasurer, the administrator and the driver each have a key.']
  question: How many signatures does a large sum need?
  replies: |
    good prose Any payment over five hundred pounds must be approved by two trustees.
    wrong stance There's a routine, and people mostly stick to it.
    wrong nothing I do not know.
    wrong prose The treasurer, the administrator and the driver each have a key.
    wrong prose I am the honorary treasurer. I have kept the books for eleven years without a penny in pay.
    wrong prose The card reader gives a code for each payment. It lives in the treasurer's briefcase.
    wrong prose Canon Whitlow chairs the trustees. There are five of them and they meet once a quarter.
    wrong story I wrote the quarterly report.
    wrong stance Not many, so far as I know. But I couldn't answer for every copy.
    wrong stance A fair bit, if it's packed sensibly. I've never had cause to measure it.
    wrong stance Whenever I've a need to. Some weeks more than others.
- after: ['Who checks the accounts?', 'The treasurer, the administrator and the driver each have a key.']
  question: I didn't ask about keys.
  replies: |
    wrong stance It's no secret. People talk.
    wrong nothing In the ordinary way. There was nothing to it.
    wrong prose The treasurer, the administrator and the driver each have a key.
    wrong prose I would ask Clive. He is often alone in the office.
    wrong prose The card reader gives a code for each payment. It lives in the treasurer's briefcase.
    wrong prose I am the honorary treasurer. I have kept the books for eleven years without a penny in pay.
    wrong prose It is two rooms above the chemist's in Quay Street.
    wrong story I wrote the quarterly report.
    wrong stance I didn't, so there's no how to tell you.
    wrong stance Carelessness, I'd like to think, or plain bad luck. I'd hate it to be anything worse.
    wrong stance I've never been sure how much they knew. It's not a thing you can ask without telling.
- after: ['Who checks the accounts?', 'The treasurer, the administrator and the driver each have a key.']
  question: when were the books last looked at
  replies: |
    good prose Mr Banerjee examines the accounts every November for a small fee.
    wrong nothing I do not know.
    wrong prose I am the honorary treasurer. I have kept the books for eleven years without a penny in pay.
    wrong prose The matron of Larchwood telephoned at about eleven.
    wrong prose Canon Whitlow chairs the trustees. There are five of them and they meet once a quarter.
    wrong prose The card reader gives a code for each payment. It lives in the treasurer's briefcase.
    wrong prose I would ask Clive. He is often alone in the office.
    wrong story I wrote the quarterly report on Friday, from 9 am until 1 pm.
    weak stance Not so long ago that it was worrying me. It gets seen to when it needs it.
    wrong stance I don't keep a record of my comings and goings. I'd sooner not give you a day and be caught out by it.
    wrong stance If you mean something I shouldn't have, I don't accept there was a first time.
- after: ['Who checks the accounts?', 'The treasurer, the administrator and the driver each have a key.']
  question: Why did the bank statements stop coming?
  replies: |
    weak nothing I do not know.
    good prose They came by post until July and then went paperless.
    wrong prose The card reader gives a code for each payment. It lives in the treasurer's briefcase.
    wrong prose Mr Banerjee examines the accounts every November for a small fee.
    wrong prose The minibus fund stood at thirty-one thousand pounds in June.
    wrong prose Any payment over five hundred pounds must be approved by two trustees.
    wrong stance Things do come to an end. I didn't think it remarkable.
    wrong stance I'd lost the taste for it. Most things wear thin in the end.
    wrong stance One has to stop somewhere. I don't pick the spot with an inquiry in mind.
- after: ['Why did the bank statements stop coming?', I do not know.]
  question: When did they switch to online only?
  replies: |
    good prose They came by post until July and then went paperless.
    wrong story I did not see it, so I cannot say.
    weak nothing I do not know, and I would rather not guess.
    wrong prose The matron of Larchwood telephoned at about eleven.
    wrong prose Clive can hardly send a text message.
    wrong prose I would ask Clive. He is often alone in the office.
    wrong prose Mr Banerjee examines the accounts every November for a small fee.
    weak stance When the old way stopped suiting. It wasn't the sort of thing you mark on a calendar.
    wrong stance I didn't look at the time. I'd only be giving you a guess, and you'd write it down as gospel.
    wrong stance I never decided any such thing. You're asking me to date something that didn't happen.
- after: ['Why did the bank statements stop coming?', I do not know.]
  question: Is your administrator competent?
  replies: |
    weak prose Nasreen Qadir is our administrator. I sat on the panel that appointed her.
    wrong stance They seemed to know what they had to do. I'm not the one to give out marks.
    wrong nothing I couldn't say for certain.
    wrong prose The treasurer, the administrator and the driver each have a key.
    wrong prose I would ask Clive. He is often alone in the office.
    wrong prose I managed a building society branch until it closed in 2011.
    wrong prose Clive can hardly send a text message.
    weak stance I always took them to be, as far as anyone is.
    wrong stance Well enough for what I have to do. I get there in the end.
- after: ['Why did the bank statements stop coming?', I do not know., You're the treasurer.]
  question: Didn't you ask?
  replies: |
    weak nothing No, I do not believe so.
    wrong prose Yes, I would ask Clive. He is often alone in the office.
    wrong prose They came by post until July and then went paperless.
    wrong prose Mr Banerjee examines the accounts every November for a small fee.
    wrong prose Nasreen Qadir is our administrator. I sat on the panel that appointed her.
    wrong prose Clive is our volunteer driver. He used to be a postman.
    good stance It's easy to see what's odd afterwards. At the time I didn't stop to puzzle over it.
    wrong stance If I'd thought it was down to me to fetch help, I'd have fetched it.
    wrong stance You could make a could-have out of almost anybody. I didn't.
- after: ['Why did the bank statements stop coming?', I do not know.]
  question: who gets the emails
  replies: |
    wrong stance Go by what's on it. If there's no name, I'd only be guessing at somebody's expense.
    weak nothing I do not know, and I would rather not guess.
    wrong prose They came by post until July and then went paperless.
    wrong prose Mr Banerjee examines the accounts every November for a small fee.
    wrong prose Clive can hardly send a text message.
    wrong prose Nasreen Qadir is our administrator. I sat on the panel that appointed her.
    wrong prose The treasurer, the administrator and the driver each have a key.
    wrong stance Anything I have, I came by in the ordinary way. I don't keep a list of who from.
    wrong stance That's still to be settled, as far as I've heard. Somebody will step forward, they always do.
- after: ['Why did the bank statements stop coming?', I do not know.]
  question: Who keeps the card reader?
  replies: |
    wrong stance I couldn't tell you who does. You'd have to ask them.
    wrong nothing I do not know, and I would rather not guess.
    good prose It gives a code for each payment. It lives in the treasurer's briefcase.
    wrong prose I am the honorary treasurer. I have kept the books for eleven years without a penny in pay.
    wrong prose The treasurer, the administrator and the driver each have a key.
    wrong prose They came by post until July and then went paperless.
    wrong prose Nasreen Qadir is our administrator. I sat on the panel that appointed her.
    wrong stance Whoever was first to go that way, poor soul. It's not a thing I'd wish on anybody.
    wrong stance That'll be written down with the figures. I'd sooner you took it from there than from me.
    wrong stance Whoever's dealing with a thing is meant to write it down. Some are more careful about it than others.
- after: ['Who keeps the card reader?', I couldn't tell you who does. You'd have to ask them.]
  question: What is that device for?
  replies: |
    good prose The card reader gives a code for each payment. It lives in the treasurer's briefcase.
    wrong nothing I do not know, and I would rather not guess.
    wrong prose Nasreen Qadir is our administrator. I sat on the panel that appointed her.
    wrong prose The treasurer, the administrator and the driver each have a key.
    wrong prose Clive is our volunteer driver. He used to be a postman.
    wrong prose Clive can hardly send a text message.
    wrong stance What anybody would want it for. There's nothing sinister in having a use for a thing.
    wrong stance When I buy a thing it's for the ordinary use of it. There's no mystery.
    wrong stance I took it they had a use for it. People don't want things for nothing.
- after: ['Who keeps the card reader?', I couldn't tell you who does. You'd have to ask them.]
  question: Is the computer left out overnight?
  replies: |
    weak nothing Not to my knowledge.
    wrong prose Clive can hardly send a text message.
    wrong prose The card reader gives a code for each payment. It lives in the treasurer's briefcase.
    wrong prose Miss Oakshott was a client who left us twenty thousand pounds last year.
    wrong prose I would ask Clive. He is often alone in the office.
    wrong prose They came by post until July and then went paperless.
    weak stance I wasn't taking stock, so I wouldn't swear to it.
    wrong stance I can't tell you what's become of it.
    wrong stance Somebody could have, without my knowing. I didn't call a roll.
- after: ['Who keeps the card reader?', I couldn't tell you who does. You'd have to ask them.]
  question: Surely it's you who has it?
  replies: |
    wrong stance I have no further explanation.
    wrong nothing There is nothing more to it.
    good prose The card reader gives a code for each payment. It lives in the treasurer's briefcase.
    wrong prose I would ask Clive. He is often alone in the office.
    wrong prose Nasreen Qadir is our administrator. I sat on the panel that appointed her.
    wrong prose Rosalind has dementia. It was diagnosed four years ago.
    wrong prose I am sixty-eight.
    wrong stance Then you haven't looked far enough. I'm just the one in front of you.
    wrong stance It all looks obvious afterwards. It didn't come with a label on at the time.
    wrong stance You're arguing with me about something I haven't done.
- after: ['Who keeps the card reader?', I couldn't tell you who does. You'd have to ask them.]
  question: ask who exactly
  replies: |
    wrong nothing Nobody that I noticed.
    weak prose I would ask Clive. He is often alone in the office.
    weak prose Nasreen Qadir is our administrator. I sat on the panel that appointed her.
    wrong prose Mr Banerjee examines the accounts every November for a small fee.
    wrong prose Canon Whitlow chairs the trustees. There are five of them and they meet once a quarter.
    wrong prose Alistair lives in New Zealand.
    wrong stance Whoever was closest to it, I should think. I'd ask them soon, while it's fresh.
    wrong stance I don't generally need asking. If I go somewhere, it's because I've decided to.
    wrong stance I haven't gone about making speeches. I don't care for gossip, least of all now.
- after: ['Who keeps the card reader?', I couldn't tell you who does. You'd have to ask them.]
  question: What were you doing on Friday morning?
  replies: |
    good story I was in the office from 9 am until 1 pm, writing the quarterly report.
    wrong nothing There is nothing more to it.
    wrong prose I sat on the bench by the bandstand.
    wrong prose The card reader gives a code for each payment. It lives in the treasurer's briefcase.
    wrong prose I gave the crusts to the ducks.
    wrong prose The matron of Larchwood telephoned at about eleven.
    wrong prose Harbour Lights takes hot meals and company to ninety housebound people.
    good story I wrote the quarterly report.
    wrong stance Going about their own business, for all I could tell. I didn't ask them to account for it.
    wrong stance Talking, mostly, on and off. Nothing that would make a story.
    wrong stance You're talking as though I'd done it. I haven't said any such thing.
- after: ['What were you doing on Friday morning?', 'I was in the office from 9 am until 1 pm, writing the quarterly report.']
  question: Did anybody ring you?
  replies: |
    wrong story No, nobody.
    weak stance Nothing that stands out. A call's not much of an event.
    wrong nothing I cannot say for certain.
    good prose The matron of Larchwood telephoned at about eleven.
    wrong prose I managed a building society branch until it closed in 2011.
    wrong prose I have never owed anybody anything.
    wrong prose I sing bass in the church choir and grow dahlias.
    wrong prose I sat on the bench by the bandstand.
    wrong story I wrote the quarterly report.
    wrong stance You'll have a record of who called and when. I'm talking to you now, at any rate.
    weak stance Nothing I'd call a conversation worth your time. You're free to check, if it's on record.
- after: ['What were you doing on Friday morning?', 'I was in the office from 9 am until 1 pm, writing the quarterly report.']
  question: Why did that have to be done that day?
  replies: |
    weak story I wrote the quarterly report because the trustees meet next week and had a sandwich because it was a fine day.
    wrong nothing It seemed the sensible course at the time.
    wrong prose The matron of Larchwood telephoned at about eleven.
    wrong prose I sat on the bench by the bandstand.
    wrong prose I gave the crusts to the ducks.
    wrong prose They came by post until July and then went paperless.
    wrong prose It is two rooms above the chemist's in Quay Street.
    wrong story I had a sandwich because it was a fine day.
    good story I wrote the quarterly report because the trustees meet next week.
    wrong stance You speak as though I'd done something drastic. I don't accept that.
    wrong stance I didn't pick it for anything. It's you who's made a special day of it.
    wrong stance You're asking me for the reason before you've shown I did anything wrong.
- after: ['What were you doing on Friday morning?', 'I was in the office from 9 am until 1 pm, writing the quarterly report.']
  question: Does the report mention the shortfall?
  replies: |
    wrong nothing I cannot say for certain.
    wrong prose The matron of Larchwood telephoned at about eleven.
    wrong prose They came by post until July and then went paperless.
    wrong prose The minibus fund stood at thirty-one thousand pounds in June.
    wrong prose Mr Banerjee examines the accounts every November for a small fee.
    wrong prose Any payment over five hundred pounds must be approved by two trustees.
    wrong story I wrote the quarterly report.
    wrong stance Not in any way that stuck. I'd have listened harder if I'd known it would matter.
    wrong stance Not in any depth. I only ever got what they chose to tell.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with them.
- after: ['What were you doing on Friday morning?', 'I was in the office from 9 am until 1 pm, writing the quarterly report.']
  question: was nasreen with you
  replies: |
    weak story No, I was alone.
    weak nothing I cannot say for certain.
    wrong prose She is our administrator. I sat on the panel that appointed her.
    wrong prose She is willing but muddled about figures.
    wrong prose I sat on the bench by the bandstand.
    wrong prose The matron of Larchwood telephoned at about eleven.
    wrong prose Miss Oakshott was a client who left us twenty thousand pounds last year.
    wrong story I wrote the quarterly report.
    wrong stance No, not unless I've said so. I don't need an escort, as a rule.
    wrong stance One picks things up here and there. I wouldn't pin it on any one conversation.
    wrong stance She may have felt that way. I wouldn't like to put words in her mouth.
- after: ['What were you doing on Friday morning?', 'I was in the office from 9 am until 1 pm, writing the quarterly report.']
  question: Where were you at 1:15 pm on Friday?
  replies: |
    good story I was in the park.
    wrong nothing I couldn't tell you exactly where.
    weak prose I sat on the bench by the bandstand.
    wrong prose The park is ten minutes on foot from the office.
    wrong prose It is two rooms above the chemist's in Quay Street.
    wrong prose The matron of Larchwood telephoned at about eleven.
    wrong prose I gave the crusts to the ducks.
    good story I had a sandwich in the park.
    wrong story I wrote the quarterly report in the office.
    wrong stance Nowhere that would interest you. My errands are very dull ones.
    wrong stance No great distance, or it didn't feel it. I let myself be steered and didn't look about much.
    wrong stance In the middle of something perfectly ordinary. News like that blots out everything round it.
- after: ['Where were you at 1:15 pm on Friday?', I was in the park.]
  question: Whereabouts did you sit?
  replies: |
    wrong story I was in the park.
    good prose I sat on the bench by the bandstand.
    weak nothing I couldn't tell you exactly where.
    wrong prose I gave the crusts to the ducks.
    wrong prose It is ten minutes on foot from the office.
    wrong prose Nasreen Qadir is our administrator. I sat on the panel that appointed her.
    wrong prose The office is two rooms above the chemist's in Quay Street.
    wrong story I had a sandwich in the park.
    wrong stance You're taking it for granted that I hit anything. I don't accept that.
    wrong stance I've not poured anything anywhere it shouldn't go.
    wrong stance You have my address with my particulars. I'm not hard to find.
- after: ['Where were you at 1:15 pm on Friday?', I was in the park.]
  question: Is that a long walk from Quay Street?
  replies: |
    wrong nothing I cannot say for certain.
    wrong prose The office is two rooms above the chemist's in Quay Street.
    good prose It is ten minutes on foot from the office.
    wrong prose I sat on the bench by the bandstand.
    wrong prose I gave the crusts to the ducks.
    wrong prose The old minibus is sixteen years old and the wheelchair lift has broken.
    wrong story I had a sandwich.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
    weak stance It's no great expedition. Pace it out, if the minutes matter.
    wrong stance Anyone who looks as if they belong can get into most places. I don't suppose it's any different.
- after: ['Where were you at 1:15 pm on Friday?', I was in the park.]
  question: Did you see anyone you knew?
  replies: |
    good story No.
    weak stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance No, I did not see that.
    good nothing No, I do not believe so.
    wrong prose I sat on the bench by the bandstand.
    wrong prose Rosalind understands nothing of this. Some days she does not know me.
    wrong prose I gave the crusts to the ducks.
    wrong prose It is ten minutes on foot from the office.
    wrong prose I took her some dahlias and read to her.
    wrong story I had a sandwich.
    wrong stance Somebody may have. I wasn't looking out for witnesses.
    wrong stance I've done nothing that needs telling.
- after: ['Where were you at 1:15 pm on Friday?', I was in the park.]
  question: did you lock up when you left
  replies: |
    good stance It's the sort of thing my hands do without me. I'm not usually careless that way.
    weak nothing No, I do not believe so.
    wrong prose I sat on the bench by the bandstand.
    wrong prose I gave the crusts to the ducks.
    wrong prose It is ten minutes on foot from the office.
    wrong prose Yes, I managed a building society branch until it closed in 2011.
    wrong prose Miss Oakshott was a client who left us twenty thousand pounds last year.
    wrong story I had a sandwich.
    wrong stance I wasn't taking stock, so I wouldn't swear to it.
    good stance So far as I know. I didn't keep patting my pocket to make sure.
- after: [Check that, 'Your officers check claim 28, "I was in the park on October 6th at 1:15 pm", and something turns up. The chemist''s camera: The chemist''s camera shows that Gordon stayed in the office until 1:30 pm on Friday. You have 7 checks left.']
  question: What took you outdoors?
  replies: |
    wrong stance If I go somewhere it's because I've something to see to. It's generally duller than you'd hope.
    wrong story I was not. You have been misinformed.
    weak nothing It seemed the sensible course at the time.
    wrong prose I sat on the bench by the bandstand.
    wrong prose I gave the crusts to the ducks.
    wrong prose It is ten minutes on foot from the office.
    wrong prose Harbour Lights takes hot meals and company to ninety housebound people.
    wrong prose Canon Whitlow was away all summer having her hip replaced.
    good story I had a sandwich because it was a fine day.
    wrong stance You say that as though I'd stolen something. I don't accept it.
    wrong stance People carry all sorts about with them. It doesn't mean a thing.
- after: [Check that, 'Your officers check claim 28, "I was in the park on October 6th at 1:15 pm", and something turns up. The chemist''s camera: The chemist''s camera shows that Gordon stayed in the office until 1:30 pm on Friday. You have 7 checks left.']
  question: Did you feed the birds?
  replies: |
    good prose I gave the crusts to the ducks.
    wrong nothing No, I do not believe so.
    wrong prose I sat on the bench by the bandstand.
    wrong prose Harbour Lights takes hot meals and company to ninety housebound people.
    wrong prose I sing bass in the church choir and grow dahlias.
    wrong prose Alistair is a vet.
    wrong story I had a sandwich.
    wrong stance So far as I know. I didn't keep patting my pocket to make sure.
    wrong stance Not the way you would. I tend to take things as I find them.
    wrong stance Nobody's put me up to anything.
- after: [Check that, 'Your officers check claim 28, "I was in the park on October 6th at 1:15 pm", and something turns up. The chemist''s camera: The chemist''s camera shows that Gordon stayed in the office until 1:30 pm on Friday. You have 7 checks left.']
  question: Which way did you walk there?
  replies: |
    wrong made_up I walked, at my own pace.
    weak nothing In the ordinary way. There was nothing to it.
    wrong prose It is ten minutes on foot from the office.
    wrong prose I sat on the bench by the bandstand.
    wrong prose I gave the crusts to the ducks.
    wrong prose The office is two rooms above the chemist's in Quay Street.
    wrong prose I took her some dahlias and read to her.
    wrong story I had a sandwich.
    wrong stance No great way. I wasn't measuring it.
    wrong stance The way I get anywhere, with as little fuss as I can. It wasn't much of an expedition.
    wrong stance I've not been carting anything anywhere that I shouldn't.
- after: [Check that, 'Your officers check claim 28, "I was in the park on October 6th at 1:15 pm", and something turns up. The chemist''s camera: The chemist''s camera shows that Gordon stayed in the office until 1:30 pm on Friday. You have 7 checks left.']
  question: Are you aware the chemist has a camera?
  replies: |
    good stance No, I didn't know that.
    wrong nothing I cannot say for certain.
    wrong prose The office is two rooms above the chemist's in Quay Street.
    wrong prose I sat on the bench by the bandstand.
    wrong prose I gave the crusts to the ducks.
    wrong prose It is ten minutes on foot from the office.
    wrong prose I would ask Clive. He is often alone in the office.
    wrong story I had a sandwich.
    weak stance I don't go about looking for cameras.
    wrong stance I never made a study of their health. One hears things and half takes them in.
    wrong stance They never made a point of telling me. I didn't keep a list of what they had.
- after: [Check that, 'Your officers check claim 28, "I was in the park on October 6th at 1:15 pm", and something turns up. The chemist''s camera: The chemist''s camera shows that Gordon stayed in the office until 1:30 pm on Friday. You have 7 checks left.']
  question: What did you do in the park?
  replies: |
    good story I was having a sandwich.
    wrong nothing I have nothing to add to that.
    wrong prose It is ten minutes on foot from the office.
    weak prose I sat on the bench by the bandstand.
    weak prose I gave the crusts to the ducks.
    wrong prose I managed a building society branch until it closed in 2011.
    wrong prose Clive is our volunteer driver. He used to be a postman.
    good story I had a sandwich.
    wrong stance I was to hand and I seemed willing. I doubt it was any more flattering than that.
    wrong stance A mixture. Things that are needed now and then, and things nobody's had the heart to throw out.
    wrong stance I've had no money that wasn't mine, and what's mine goes on living.
- after: ['What did you do in the park?', I was having a sandwich.]
  question: Did you finish it all yourself?
  replies: |
    wrong story Yes, I was alone.
    wrong nothing No, I do not believe so.
    wrong prose I sat on the bench by the bandstand.
    good prose I gave the crusts to the ducks.
    wrong prose I managed a building society branch until it closed in 2011.
    wrong prose I am the honorary treasurer. I have kept the books for eleven years without a penny in pay.
    wrong prose I took her some dahlias and read to her.
    wrong story I had a sandwich.
    wrong stance I didn't do it for anybody, myself included.
    wrong stance You're asking the wrong person. I never had it.
    wrong stance So far as I know. I didn't keep patting my pocket to make sure.
- after: ['What did you do in the park?', I was having a sandwich.]
  question: Where did you spend the rest of the day?
  replies: |
    good story I was in the office until 1 pm, then in the park until 1:30 pm, and then at Larchwood.
    wrong prose I sat on the bench by the bandstand.
    wrong stance Money goes in dribs and drabs, with me. There's never much to show for it.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I gave the crusts to the ducks.
    wrong prose I took her some dahlias and read to her.
    wrong prose The park is ten minutes on foot from the office.
    wrong prose The matron of Larchwood telephoned at about eleven.
    wrong story I had a sandwich in the park.
    good story I visited Rosalind at Larchwood.
    wrong stance The same few places, when I go anywhere. I'm not very adventurous.
    wrong stance What I have, I've got together a bit at a time, like anyone else.
- after: ['What did you do in the park?', I was having a sandwich.]
  question: What was in it?
  replies: |
    wrong stance Odds and ends, so far as I know. I never took an inventory.
    weak nothing Nothing of any consequence.
    wrong prose I sat on the bench by the bandstand.
    wrong prose I gave the crusts to the ducks.
    wrong prose I took her some dahlias and read to her.
    wrong prose Rosalind used to teach the piano.
    wrong prose The card reader gives a code for each payment. It lives in the treasurer's briefcase.
    wrong story I had a sandwich.
    wrong stance I can't see inside their head. People do things for money or out of hurt, as a rule, but I'd be guessing.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
- after: ['What did you do in the park?', I was having a sandwich.]
  question: where did you buy it
  replies: |
    wrong story I never bought the sandwich.
    weak stance Nowhere out of the way. What I buy, I buy where anyone would.
    weak nothing I couldn't tell you exactly where.
    wrong prose I sat on the bench by the bandstand.
    wrong prose I gave the crusts to the ducks.
    wrong prose My cottage has been on the market since spring without an offer.
    wrong prose Harbour Lights takes hot meals and company to ninety housebound people.
    wrong prose I drive a twelve-year-old Skoda.
    wrong story I had a sandwich in the park.
    wrong stance Wherever anyone would, I suppose. I never asked them, it would've seemed nosy.
    wrong stance Anything I've got, I came by in the ordinary way. There's no story to it.
- after: [Show the chemist's camera, Your information is accurate. My statement was not. I shouldn't have said I was in the park. I was in the office at 1 pm. But I only looked for my umbrella. It looked like rain.]
  question: Where had it got to?
  replies: |
    weak story In the office.
    good prose It was behind the filing cabinet.
    wrong stance Wherever it was last put, I suppose, unless somebody's moved it. I haven't got it on me.
    wrong nothing I couldn't tell you exactly where.
    wrong prose The park is ten minutes on foot from the office.
    wrong prose I managed a building society branch until it closed in 2011.
    wrong prose Harbour Lights takes hot meals and company to ninety housebound people.
    wrong prose I took her some dahlias and read to her.
    wrong story I looked for my umbrella in the office.
    wrong stance Wherever anyone would, I suppose. I never asked them, it would've seemed nosy.
    wrong stance Anything I've got, I came by in the ordinary way. There's no story to it.
- after: [Show the chemist's camera, Your information is accurate. My statement was not. I shouldn't have said I was in the park. I was in the office at 1 pm. But I only looked for my umbrella. It looked like rain.]
  question: Who else can let themselves in?
  replies: |
    wrong stance I couldn't tell you who does. You'd have to ask them.
    wrong nothing I cannot tell you.
    wrong prose It was behind the filing cabinet.
    weak prose I would ask Clive. He is often alone in the office.
    wrong prose The park is ten minutes on foot from the office.
    wrong prose I managed a building society branch until it closed in 2011.
    wrong prose Nasreen Qadir is willing but muddled about figures.
    wrong story I looked for my umbrella.
    wrong story I wrote the quarterly report.
    wrong stance I don't need much showing in, anywhere I've reason to be. I've nobody to name for that.
    weak stance Anyone with proper business there, I'd have said. Who might manage it without is another matter.
    wrong stance That's for you to find out. All I can tell you is that it wasn't me.
- after: [Show the chemist's camera, Your information is accurate. My statement was not. I shouldn't have said I was in the park. I was in the office at 1 pm. But I only looked for my umbrella. It looked like rain.]
  question: Half an hour to find an umbrella?
  replies: |
    good stance I know how it sounds. If I were making it up, I'd make up something better.
    weak prose It was behind the filing cabinet.
    good stance It is a long time, I agree. I was in no hurry.
    wrong story I looked for my umbrella.
    wrong nothing There is nothing more to it.
    wrong prose The park is ten minutes on foot from the office.
    wrong prose Harbour Lights takes hot meals and company to ninety housebound people.
    wrong prose It is two rooms above the chemist's in Quay Street.
    wrong prose The old minibus is sixteen years old and the wheelchair lift has broken.
    wrong stance Things don't always get done at a respectable hour. I didn't know there was a rule.
    wrong stance Try accounting for every minute of one of your own days. There'd be holes in that too.
    good stance I wasn't hurrying. Time runs away with you when nobody's holding a watch on you.
- after: [Show the chemist's camera, Your information is accurate. My statement was not. I shouldn't have said I was in the park. I was in the office at 1 pm. But I only looked for my umbrella. It looked like rain.]
  question: why invent the park
  replies: |
    good stance I thought that you would draw the wrong conclusion.
    wrong nothing There is nothing more to it.
    wrong prose It is ten minutes on foot from the office.
    wrong prose It was behind the filing cabinet.
    wrong prose Most of it was a legacy from Miss Oakshott.
    wrong prose The old minibus is sixteen years old and the wheelchair lift has broken.
    wrong prose Clive is our volunteer driver. He used to be a postman.
    wrong story I looked for my umbrella.
- after: [Check that, 'Your officers check claim 29, "I looked for my umbrella in the office on October 6th from 1 pm to 1:30 pm because it looked like rain", and something turns up. The bank trace: Friday''s transfer was made with Gordon''s own card, to an account that he controls. You have 6 checks left.']
  question: Did you find your brolly?
  replies: |
    weak nothing No, I do not believe so.
    good prose It was behind the filing cabinet.
    wrong prose I would ask Clive. He is often alone in the office.
    wrong prose I took her some dahlias and read to her.
    wrong prose It is two rooms above the chemist's in Quay Street.
    wrong prose Miss Oakshott was a client who left us twenty thousand pounds last year.
    wrong story I looked for my umbrella.
    wrong story I wrote the quarterly report.
    wrong stance Not line by line. I'm a skimmer, I'm afraid.
    wrong stance Well enough, at the time. All this has rather spoiled it.
    wrong stance It's generally somewhere about me. I don't pay it much attention.
- after: [Check that, 'Your officers check claim 29, "I looked for my umbrella in the office on October 6th from 1 pm to 1:30 pm because it looked like rain", and something turns up. The bank trace: Friday''s transfer was made with Gordon''s own card, to an account that he controls. You have 6 checks left.']
  question: How big is the place you were searching?
  replies: |
    wrong story I can speak only of what I saw.
    wrong nothing There's nothing special to tell. It just worked out that way.
    wrong prose It was behind the filing cabinet.
    wrong prose The park is ten minutes on foot from the office.
    good prose It is two rooms above the chemist's in Quay Street.
    wrong prose The matron of Larchwood telephoned at about eleven.
    wrong prose I would ask Clive. He is often alone in the office.
    wrong story I looked for my umbrella.
    wrong story I wrote the quarterly report.
    wrong stance About what you'd expect of such a thing. I never weighed or measured it.
    wrong stance I didn't count heads. No more than you'd expect, for the place and the hour.
    wrong stance About what you'd expect for the hour. I wasn't counting heads.
- after: [Check that, 'Your officers check claim 29, "I looked for my umbrella in the office on October 6th from 1 pm to 1:30 pm because it looked like rain", and something turns up. The bank trace: Friday''s transfer was made with Gordon''s own card, to an account that he controls. You have 6 checks left.']
  question: Did anyone come in while you were there?
  replies: |
    good story No, nobody.
    weak nothing Not to my knowledge.
    wrong prose It was behind the filing cabinet.
    wrong prose The matron of Larchwood telephoned at about eleven.
    wrong prose They came by post until July and then went paperless.
    wrong prose The park is ten minutes on foot from the office.
    wrong prose It is two rooms above the chemist's in Quay Street.
    wrong story I looked for my umbrella.
    wrong story I wrote the quarterly report.
    wrong stance I haven't gone into it with anyone the way I am with you.
    weak stance Nobody who made me look twice, beyond anyone I've mentioned.
    wrong stance No, not unless I've said so. I don't need an escort, as a rule.
- after: [Check that, 'Your officers check claim 29, "I looked for my umbrella in the office on October 6th from 1 pm to 1:30 pm because it looked like rain", and something turns up. The bank trace: Friday''s transfer was made with Gordon''s own card, to an account that he controls. You have 6 checks left.']
  question: You were in the room when the money moved.
  replies: |
    weak story Yes, I was.
    wrong nothing Those are your words, not mine.
    wrong prose It was behind the filing cabinet.
    wrong prose It is two rooms above the chemist's in Quay Street.
    wrong prose They came by post until July and then went paperless.
    wrong prose The card reader gives a code for each payment. It lives in the treasurer's briefcase.
    wrong prose The minibus fund stood at thirty-one thousand pounds in June.
    weak story I looked for my umbrella.
    wrong story I wrote the quarterly report.
    wrong stance You're assuming I've had money I shouldn't. What I spend is my own affair.
    wrong stance I use cash when it's handiest. I've no rule about it.
    wrong stance That depends just where you stand. Go and try it, and you'll see as much as I could.
- after: [Check that, 'Your officers check claim 29, "I looked for my umbrella in the office on October 6th from 1 pm to 1:30 pm because it looked like rain", and something turns up. The bank trace: Friday''s transfer was made with Gordon''s own card, to an account that he controls. You have 6 checks left.']
  question: Did you touch the laptop?
  replies: |
    good nothing No, I didn't.
    wrong prose It was behind the filing cabinet.
    wrong prose The matron of Larchwood telephoned at about eleven.
    wrong prose The park is ten minutes on foot from the office.
    wrong prose I would ask Clive. He is often alone in the office.
    wrong prose It is two rooms above the chemist's in Quay Street.
    weak story I looked for my umbrella.
    wrong story I wrote the quarterly report.
    wrong stance Not under my nose. But I wasn't standing guard over it.
    wrong stance It's generally somewhere about me. I don't pay it much attention.
    wrong stance Nothing I'd call a conversation worth your time. You're free to check, if it's on record.
- after: ['Did you touch the laptop?', 'No, I didn''t.']
  question: When was the login last reset?
  replies: |
    weak nothing I cannot tell you.
    wrong prose It was behind the filing cabinet.
    wrong prose The matron of Larchwood telephoned at about eleven.
    wrong prose I managed a building society branch until it closed in 2011.
    wrong prose Miss Oakshott was a client who left us twenty thousand pounds last year.
    wrong prose They came by post until July and then went paperless.
    wrong story I looked for my umbrella on Friday, at 1 pm.
    wrong story I wrote the quarterly report on Friday, from 9 am until 1 pm.
    weak stance Not so long ago that it was worrying me. It gets seen to when it needs it.
    wrong stance If you mean something I shouldn't have, I don't accept there was a first time.
- after: ['Did you touch the laptop?', 'No, I didn''t.']
  question: Where does it go at close of day?
  replies: |
    weak nothing I cannot tell you.
    wrong prose It was behind the filing cabinet.
    wrong prose The park is ten minutes on foot from the office.
    wrong prose The office is two rooms above the chemist's in Quay Street.
    wrong prose I managed a building society branch until it closed in 2011.
    wrong prose I would ask Clive. He is often alone in the office.
    wrong story I looked for my umbrella in the office.
    wrong story I wrote the quarterly report in the office.
    wrong stance Money goes in dribs and drabs, with me. There's never much to show for it.
    wrong stance Only through to the next part of the place. Walk it yourself and you'll see there's no mystery.
    wrong stance I've not been spiriting things away, if that's the idea.
- after: ['Did you touch the laptop?', 'No, I didn''t.']
  question: Then who did, with you standing there?
  replies: |
    weak story Nobody. I was alone.
    wrong nothing Nobody in particular.
    wrong prose It was behind the filing cabinet.
    wrong prose The minibus fund stood at thirty-one thousand pounds in June.
    wrong prose I managed a building society branch until it closed in 2011.
    wrong prose The office is two rooms above the chemist's in Quay Street.
    wrong prose Nasreen Qadir is our administrator. I sat on the panel that appointed her.
    wrong story I looked for my umbrella.
    wrong story I wrote the quarterly report.
    wrong stance If there'd been company worth mentioning, I'd mention it. I've no name to add.
    good stance That's for you to find out. All I can tell you is that it wasn't me.
    wrong stance Helped with what? I've done nothing that needed an accomplice.
- after: ['Did you touch the laptop?', 'No, I didn''t.']
  question: was it switched on
  replies: |
    good nothing I couldn't say for certain.
    wrong prose It was behind the filing cabinet.
    wrong prose The matron of Larchwood telephoned at about eleven.
    wrong prose The minibus fund stood at thirty-one thousand pounds in June.
    wrong prose I would ask Clive. He is often alone in the office.
    wrong prose The office is two rooms above the chemist's in Quay Street.
    wrong story I looked for my umbrella.
    wrong story I wrote the quarterly report.
    wrong stance I'm careless with the thing. On or off, I wouldn't read much into it.
    wrong stance I can't tie them to it on guesswork, and there was nothing of mine to be in on.
    wrong stance Help me with what? I had no part in it.
- after: ['Did you touch the laptop?', 'No, I didn''t.']
  question: Who do you suspect?
  replies: |
    good prose I would ask Clive. He is often alone in the office.
    good stance I've been asking myself that, and I can't make it fit anyone. I won't hand you a name on a guess.
    good stance I have no evidence against anyone.
    weak nothing I cannot tell you.
    wrong prose It was behind the filing cabinet.
    wrong prose The matron of Larchwood telephoned at about eleven.
    wrong prose Mr Banerjee examines the accounts every November for a small fee.
    wrong prose Nasreen Qadir is our administrator. I sat on the panel that appointed her.
    wrong story I looked for my umbrella.
    wrong story I wrote the quarterly report.
    wrong stance It changes with whoever's out of the room. Just now I expect it's me.
    weak stance I've nothing to pin on anyone. I only want it to land where it belongs.
- after: ['Who do you suspect?', I would ask Clive. He is often alone in the office.]
  question: Could he even manage online banking?
  replies: |
    weak nothing That is a question for him.
    weak prose He can hardly send a text message.
    wrong prose I would ask Clive. He is often alone in the office.
    wrong prose He is our volunteer driver. He used to be a postman.
    wrong prose Mr Banerjee examines the accounts every November for a small fee.
    wrong prose Alistair lives in New Zealand.
    wrong story I looked for my umbrella.
    wrong stance You'll have later news of him than I have. I only wish none of it had happened.
    wrong stance I'd not like to say that of anyone on a guess. You never really know what's in people.
    wrong stance That's a hard thing to suggest. I wouldn't say it without a good reason.
- after: ['Who do you suspect?', I would ask Clive. He is often alone in the office.]
  question: What did he do before he volunteered?
  replies: |
    wrong story I did not see it, so I cannot say. I was on my own.
    weak nothing That is a question for him.
    good prose He is our volunteer driver. He used to be a postman.
    wrong prose Alistair is a vet.
    wrong prose I would ask Clive. He is often alone in the office.
    wrong prose He can hardly send a text message.
    wrong prose The matron of Larchwood telephoned at about eleven.
    wrong story I wrote the quarterly report.
    wrong stance Only scraps. I never had the whole story from him, and I didn't press for it.
    wrong stance Nothing I could put just before it. You're placing me where I haven't said I was.
    wrong stance You make it sound as if I go off like a firework. Things niggle, and I get over them.
- after: ['Who do you suspect?', I would ask Clive. He is often alone in the office.]
  question: Was he there on Friday?
  replies: |
    good story No, I was on my own.
    wrong nothing That is a question for him.
    wrong prose He is our volunteer driver. He used to be a postman.
    wrong prose It was behind the filing cabinet.
    wrong prose I would ask Clive. He is often alone in the office.
    wrong prose The matron of Larchwood telephoned at about eleven.
    wrong prose It is two rooms above the chemist's in Quay Street.
    wrong story I visited Rosalind.
    wrong story I looked for my umbrella.
    weak stance I wasn't keeping track of where he might be.
    wrong stance I'm no doctor. I took him as I found him, and it didn't cross my mind to test him.
    wrong stance I wasn't taking stock, so I wouldn't swear to it.
- after: ['Who do you suspect?', I would ask Clive. He is often alone in the office.]
  question: why would a driver be alone in the office
  replies: |
    wrong nothing It seemed the sensible course at the time.
    wrong prose I would ask Clive. He is often alone in the office.
    good prose The treasurer, the administrator and the driver each have a key.
    wrong prose It was behind the filing cabinet.
    wrong prose He is our volunteer driver. He used to be a postman.
    wrong prose It is two rooms above the chemist's in Quay Street.
    wrong story I looked for my umbrella because it looked like rain.
    wrong story I wrote the quarterly report because the trustees meet next week.
    wrong stance I'm happy enough in my own company. I didn't know I'd be wanting a witness.
    wrong stance Things end up in odd places. I wouldn't build much on it.
    weak stance I suppose they had their own reasons. I'd only be guessing at them.
- after: [Show the bank trace, 'Very well. There is no purpose in denying it. I took the money. I meant to put back every pound when the cottage was sold. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: Which account did it end up in?
  confessed: true
  replies: |
    wrong inference I've admitted what I did. I'm not saying any more than that.
    good prose I sent it to an old savings account in my wife's maiden name.
    weak stance I'd need the papers in front of me to give you the particulars. The bank will have it all written down.
    wrong stance I honestly don't know what became of it.
    wrong nothing I cannot now recall.
    wrong prose Only four hundred pounds is left.
    wrong prose Mr Banerjee examines the accounts every November for a small fee.
    wrong prose I entered it in the books as vehicle repairs.
    wrong prose I used the Canon's code as the second approval.
    wrong story I stole the minibus fund on the laptop.
    wrong story I stole the minibus fund.
    wrong stance A good deal of talk, and less at the end of it than you'd expect. It never felt properly settled to me.
- after: [Show the bank trace, 'Very well. There is no purpose in denying it. I took the money. I meant to put back every pound when the cottage was sold. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: What did you pass it off as in the ledger?
  confessed: true
  replies: |
    wrong prose I sent it to an old savings account in my wife's maiden name.
    wrong story I stole the minibus fund.
    wrong nothing I cannot now recall.
    good prose I entered it in the books as vehicle repairs.
    wrong prose I used the Canon's code as the second approval.
    wrong prose I meant to put back every pound when the cottage was sold.
    wrong prose Only four hundred pounds is left.
    wrong story I stole the minibus fund on the laptop.
    wrong stance No more than I've told you, and I wish I'd never had anything from anybody.
    wrong stance Only what I've told you. Nothing else passed from me to them.
    wrong stance It went on whatever was most pressing, and it went fast. I've had no pleasure from it.
- after: [Show the bank trace, 'Very well. There is no purpose in denying it. I took the money. I meant to put back every pound when the cottage was sold. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: Did you keep a note of what you owed?
  confessed: true
  replies: |
    good nothing No.
    wrong prose I sent it to an old savings account in my wife's maiden name.
    wrong prose I entered it in the books as vehicle repairs.
    wrong prose I meant to put back every pound when the cottage was sold.
    wrong prose Only four hundred pounds is left.
    wrong prose I used the Canon's code as the second approval.
    wrong story I stole the minibus fund.
    wrong stance I'm not a great keeper of things. If it's still about, you're welcome to it.
    wrong stance I don't write down my every move. I never thought I'd be asked for it.
    wrong stance It never went as far as I'd hoped. I'm no freer than I was.
- after: [Show the bank trace, 'Very well. There is no purpose in denying it. I took the money. I meant to put back every pound when the cottage was sold. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: and if it never sold?
  confessed: true
  replies: |
    wrong stance I've asked myself that. I'd like to think I'd have stopped, but I don't know.
    weak stance I don't know. It's too late for what-ifs.
    wrong prose My cottage has been on the market since spring without an offer.
    weak nothing I cannot tell you.
    wrong prose I meant to put back every pound when the cottage was sold.
    wrong prose Only four hundred pounds is left.
    wrong prose I sent it to an old savings account in my wife's maiden name.
    wrong prose I entered it in the books as vehicle repairs.
    wrong story I stole the minibus fund.
    good stance I hadn't thought it out as well as you'd suppose. Afterwards was always going to look after itself.
    wrong stance I hadn't a second plan. I'd probably have gone home, and been better off.
    wrong stance Whatever doesn't fit with what I've owned up to, yes. I made it up to cover myself.
- after: [Show the bank trace, 'Very well. There is no purpose in denying it. I took the money. I meant to put back every pound when the cottage was sold. That''s the worst of it. Ask me what you like now, and I''ll tell you the truth.']
  question: Why did you take it?
  confessed: true
  replies: |
    good story To pay for my wife's care.
    wrong prose I sent it to an old savings account in my wife's maiden name.
    good story I stole it to pay for my wife's care.
    wrong stance It was within reach, and I'd persuaded myself I had a right to.
    wrong nothing I judged it the safest course. I was mistaken.
    wrong prose Only four hundred pounds is left.
    wrong prose I used the Canon's code as the second approval.
    wrong prose I entered it in the books as vehicle repairs.
    wrong prose I took the money.
    good story I stole the minibus fund to pay for my wife's care.
    wrong stance I told myself that if I wasn't greedy it wasn't so bad, and it mightn't be noticed.
    weak stance I'd talked myself into thinking there was no other way. There was, of course.
- after: ['Why did you take it?', To pay for my wife's care.]
  question: Were they threatening to turn her out?
  confessed: true
  replies: |
    wrong story No, not that I know of.
    wrong nothing I cannot say for certain.
    wrong prose I took her some dahlias and read to her.
    wrong prose She used to teach the piano.
    wrong prose She understands nothing of this. Some days she does not know me.
    wrong prose I sent it to an old savings account in my wife's maiden name.
    wrong prose Only four hundred pounds is left.
    wrong story I stole the minibus fund.
    wrong story I visited Rosalind.
    wrong stance I'm not much of a one for threats. I let things build up instead.
    wrong stance I was afraid of that from anyone who looked at me twice.
    wrong stance I never let myself put it in those words. I know that's no comfort to anybody.
- after: ['Why did you take it?', To pay for my wife's care.]
  question: What happened to your own nest egg?
  confessed: true
  replies: |
    wrong stance I honestly don't know where that has got to.
    wrong nothing I cannot now recall.
    wrong prose I sent it to an old savings account in my wife's maiden name.
    wrong prose I entered it in the books as vehicle repairs.
    wrong prose Only four hundred pounds is left.
    wrong prose I used the Canon's code as the second approval.
    wrong prose I meant to put back every pound when the cottage was sold.
    wrong story I stole the minibus fund on the laptop.
    wrong story I stole the minibus fund.
    wrong stance I don't have to wonder. It was my doing, as I've told you.
    wrong stance There's no more to its story than I've told you. I've nothing tucked away.
    wrong stance It's nothing much, and it'll mend. It's the least of my worries now.
- after: ['Why did you take it?', To pay for my wife's care.]
  question: Did every penny go to Larchwood?
  confessed: true
  replies: |
    wrong stance I'd hardly thought that far. I only wanted to be out of trouble.
    weak nothing I cannot say for certain.
    wrong prose The fees are thirteen hundred pounds a week.
    wrong prose Rosalind has lived at Larchwood since January.
    wrong prose I meant to put back every pound when the cottage was sold.
    wrong prose The matron of Larchwood telephoned at about eleven.
    wrong prose I entered it in the books as vehicle repairs.
    wrong story I stole the minibus fund.
    wrong story I visited Rosalind.
    wrong stance I wasn't following them about. I dare say they could have, without my noticing.
    wrong stance Not under my nose. But I wasn't standing guard over it.
    wrong stance I can't think of any of it with pleasure now.
- after: ['Why did you take it?', To pay for my wife's care.]
  question: Why not ask the trustees for help?
  confessed: true
  replies: |
    weak stance I could see no other course at the time.
    wrong nothing That is all that I can tell you.
    wrong prose Any payment over five hundred pounds must be approved by two trustees.
    wrong prose I sent it to an old savings account in my wife's maiden name.
    wrong prose I entered it in the books as vehicle repairs.
    wrong prose Only four hundred pounds is left.
    wrong prose I used the Canon's code as the second approval.
    wrong story I stole the minibus fund.
    good stance Pride. I'd have had to admit what a mess I was in.
    wrong stance It would have brought everyone running, and I couldn't face them.
    good stance I'd have had to explain why, and I couldn't see how I'd ever repay it.
- after: ['Why did you take it?', To pay for my wife's care.]
  question: How much did you take in all?
  confessed: true
  replies: |
    good inference 9,000 pounds.
    weak stance Everything I've owned up to, and nothing on top. If your people have a total, I won't quarrel with it.
    weak stance I never added it up. I didn't want to know.
    weak nothing I couldn't give you an exact figure.
    wrong prose I entered it in the books as vehicle repairs.
    wrong prose Only four hundred pounds is left.
    wrong prose I sent it to an old savings account in my wife's maiden name.
    wrong prose I used the Canon's code as the second approval.
    wrong prose I took the money.
    wrong story I stole the minibus fund.
    wrong stance I didn't measure it. Enough, as it turned out.
    wrong stance Less time than you'd think. It felt far longer.
- after: ['How much did you take in all?', '9,000 pounds.']
  question: Whose name was on the receiving account?
  confessed: true
  replies: |
    good prose I sent it to an old savings account in my wife's maiden name.
    wrong nothing I do not know, and I would rather not guess.
    wrong prose Only four hundred pounds is left.
    wrong prose I entered it in the books as vehicle repairs.
    wrong prose I used the Canon's code as the second approval.
    wrong prose Mr Banerjee examines the accounts every November for a small fee.
    wrong story I stole the minibus fund.
    wrong stance I'm hopeless with names. I let that sort of thing wash over me.
    wrong stance I wouldn't like to swear to who owns it, strictly speaking. I've never seen it written down.
    wrong stance That'll be written down with the figures. I'd sooner you took it from there than from me.
- after: ['How much did you take in all?', '9,000 pounds.']
  question: Is any of it unspent?
  confessed: true
  replies: |
    good prose Only four hundred pounds is left.
    wrong nothing I couldn't say for certain.
    wrong prose I sent it to an old savings account in my wife's maiden name.
    wrong prose I entered it in the books as vehicle repairs.
    wrong prose I used the Canon's code as the second approval.
    wrong prose It stood at thirty-one thousand pounds in June.
    wrong story I stole the minibus fund.
    weak stance Don't count on getting much back. There's none hidden away beyond what I've told you.
    wrong stance I've had hard thoughts about people in my time. I haven't the strength for them now.
    wrong stance They may have felt that way. I wouldn't like to put words in their mouth.
- after: ['How much did you take in all?', '9,000 pounds.', That's only Friday.]
  question: What about the other two?
  confessed: true
  replies: |
    wrong nothing I know nothing about that.
    wrong prose I used the Canon's code as the second approval.
    wrong prose Only four hundred pounds is left.
    wrong prose Any payment over five hundred pounds must be approved by two trustees.
    wrong prose I entered it in the books as vehicle repairs.
    wrong prose I sent it to an old savings account in my wife's maiden name.
    wrong story I wrote the quarterly report.
    wrong story I visited Rosalind.
    wrong stance There's no more to its story than I've told you. I've nothing tucked away.
    wrong stance People getting into a muddle and out of it again, like most of them. I only had half my mind on it.
    wrong stance When we've differed, it's been over who's in the right. It generally is, whatever starts it.
- after: ['How much did you take in all?', '9,000 pounds.']
  question: When was the first time?
  confessed: true
  replies: |
    weak nothing I do not know, and I would rather not guess.
    wrong prose I sent it to an old savings account in my wife's maiden name.
    wrong prose Only four hundred pounds is left.
    wrong prose I entered it in the books as vehicle repairs.
    wrong prose I used the Canon's code as the second approval.
    wrong prose It stood at thirty-one thousand pounds in June.
    wrong story I stole the minibus fund on Friday, at 1 pm.
    good story I stole the minibus fund on July 14th, at 1 pm.
    wrong stance There wasn't a day you could ring on the calendar. These things creep up.
    wrong stance Recently enough that I can't call it the past.
    weak stance Some time beforehand. I couldn't swear to the day, and I'm not being awkward.
- after: ['When was the first time?', 'I do not know, and I would rather not guess.']
  question: Did you dip into it in the summer too?
  confessed: true
  replies: |
    wrong stance Spent or not, it's done me no good. You can have the reckoning with my statement.
    wrong nothing No, not that I recall.
    wrong prose I sent it to an old savings account in my wife's maiden name.
    wrong prose I entered it in the books as vehicle repairs.
    wrong prose Only four hundred pounds is left.
    wrong prose I used the Canon's code as the second approval.
    wrong prose The minibus fund stood at thirty-one thousand pounds in June.
    weak story I stole the minibus fund.
    wrong stance Not the way you would. I tend to take things as I find them.
    wrong stance Most of what's any use, I learned by doing it. That's the way with everything.
- after: ['When was the first time?', 'I do not know, and I would rather not guess.']
  question: When did your own funds dry up?
  confessed: true
  replies: |
    weak nothing I cannot give you an exact time.
    wrong prose I sent it to an old savings account in my wife's maiden name.
    wrong prose Only four hundred pounds is left.
    wrong prose I entered it in the books as vehicle repairs.
    wrong prose I meant to put back every pound when the cottage was sold.
    wrong prose It stood at thirty-one thousand pounds in June.
    wrong story I stole the minibus fund on Friday, at 1 pm.
    wrong story I stole the minibus fund on July 14th, at 1 pm.
    wrong stance Whatever I did afterwards, I did in a sort of fog. I couldn't put an hour to it.
    wrong stance I'd like to say I was working up to it. I think I'd have kept quiet as long as you let me.
    wrong stance Some time beforehand. I couldn't swear to the day, and I'm not being awkward.
- after: ['When was the first time?', 'I do not know, and I would rather not guess.']
  question: A man as exact as you doesn't remember?
  confessed: true
  replies: |
    weak stance Some of it I'll never forget. The rest is a blur.
    wrong stance That is how it was. I have nothing to add.
    wrong nothing That is all that I can tell you.
    wrong prose I sent it to an old savings account in my wife's maiden name.
    wrong prose I entered it in the books as vehicle repairs.
    wrong prose Only four hundred pounds is left.
    wrong prose Clive is our volunteer driver. He used to be a postman.
    wrong prose I used the Canon's code as the second approval.
    wrong story I stole the minibus fund.
    wrong stance That's true. It didn't feel so at the time, but it's true.
    wrong stance If you don't ask, you don't have to know. I was good at not asking.
    wrong stance I knew more than I let myself think about. That's as honest as I can be.
- after: ['When was the first time?', 'I do not know, and I would rather not guess.']
  question: was it easier the second time
  confessed: true
  replies: |
    weak nothing I couldn't say for certain.
    wrong prose I used the Canon's code as the second approval.
    wrong prose I sent it to an old savings account in my wife's maiden name.
    wrong prose I entered it in the books as vehicle repairs.
    wrong prose Only four hundred pounds is left.
    wrong prose I meant to put back every pound when the cottage was sold.
    wrong story I stole the minibus fund.
    good stance Easier than it ought to have been. The hard part's been since.
    wrong stance There's no more to it than I've told you. I'm not keeping another one back.
    wrong stance I suppose the makings were there before I knew it. These things don't come from nowhere.
- after: ['When was the first time?', 'I do not know, and I would rather not guess.']
  question: Where did you send the money?
  confessed: true
  replies: |
    good prose I sent it to an old savings account in my wife's maiden name.
    wrong stance You know what I've done, so I won't pretend it all bears looking at. I couldn't sort one pound from another now.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I took the money.
    wrong prose Only four hundred pounds is left.
    wrong prose I entered it in the books as vehicle repairs.
    wrong prose I used the Canon's code as the second approval.
    wrong story I stole the minibus fund from the office.
    wrong stance Out of their own pocket, I always assumed. It's not a thing you ask people to their face.
    wrong stance Wherever I happened to be. I don't go anywhere special to get hold of people.
- after: ['Where did you send the money?', I sent it to an old savings account in my wife's maiden name.]
  question: Whose authorisation did you borrow?
  confessed: true
  replies: |
    wrong stance Whatever I owe is between me and those I owe it to. I'd sooner they didn't get a visit from the police.
    wrong nothing Nobody that I noticed.
    wrong prose I entered it in the books as vehicle repairs.
    good prose I used the Canon's code as the second approval.
    wrong prose I sent it to an old savings account in my wife's maiden name.
    wrong prose Only four hundred pounds is left.
    wrong prose I took the money.
    wrong story I stole the minibus fund.
    wrong stance I won't hide behind anybody. I could have stopped, and I didn't.
    wrong stance I could say it was for somebody else, but that would only be passing the weight along. I chose it.
- after: ['Where did you send the money?', I sent it to an old savings account in my wife's maiden name.]
  question: What can the charity hope to recover?
  confessed: true
  replies: |
    wrong prose I meant to put back every pound when the cottage was sold.
    wrong stance I've told you why I did it.
    wrong nothing I cannot tell you.
    wrong prose Harbour Lights takes hot meals and company to ninety housebound people.
    good prose Only four hundred pounds is left.
    wrong prose I entered it in the books as vehicle repairs.
    wrong prose I wanted to pay for my wife's care.
    wrong prose I sent it to an old savings account in my wife's maiden name.
    wrong prose I took the money.
    wrong story I stole the minibus fund on the laptop.
    wrong stance I had plans. I can't see much further than that door now.
    wrong stance I thought it would put an end to my trouble. All it did was hand me a bigger one.
    wrong stance Whatever I'm allowed to. Some of it can't be put right, and I know that.
- after: ['Where did you send the money?', I sent it to an old savings account in my wife's maiden name.]
  question: When was that account opened?
  confessed: true
  replies: |
    wrong prose They came by post until July and then went paperless.
    wrong nothing I did not note the time.
    wrong prose I sent it to an old savings account in my wife's maiden name.
    wrong prose Mr Banerjee examines the accounts every November for a small fee.
    wrong prose Only four hundred pounds is left.
    wrong prose I used the Canon's code as the second approval.
    wrong prose I entered it in the books as vehicle repairs.
    wrong story I stole the minibus fund on Friday, at 1 pm.
    wrong story I stole the minibus fund on July 14th, at 1 pm.
    wrong stance Shortly before I first made use of it. The papers will give you the day.
    wrong stance Ordinary working hours, much the same as anywhere of the kind.
    weak stance I'd not put a date on it just by looking. If you've a date for it, I'll go by yours.
- after: ['Where did you send the money?', I sent it to an old savings account in my wife's maiden name.]
  question: You used your sick wife's name?
  confessed: true
  replies: |
    wrong nothing No, not that I recall.
    weak prose I sent it to an old savings account in my wife's maiden name.
    wrong prose I used the Canon's code as the second approval.
    wrong prose I entered it in the books as vehicle repairs.
    weak prose I wanted to pay for my wife's care.
    wrong prose It was because the home had given her a month's notice.
    wrong story I stole the minibus fund.
    wrong stance I may well have. I'm past quibbling over what I've touched.
    wrong stance Not from me. I never wanted it known at home, and I dread their hearing.
    wrong stance I've told my share, and not well, it seems.
- after: ['Where did you send the money?', I sent it to an old savings account in my wife's maiden name.]
  question: How did you get round the second approval?
  confessed: true
  replies: |
    wrong story On the laptop.
    good prose I used the Canon's code as the second approval.
    wrong stance You can see for yourself how it turned out.
    weak nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose I entered it in the books as vehicle repairs.
    wrong prose Only four hundred pounds is left.
    wrong prose Any payment over five hundred pounds must be approved by two trustees.
    wrong prose I took the money.
    wrong story I stole the minibus fund on the laptop.
    wrong story I stole the minibus fund.
    wrong stance I took it myself, covered up, and tried to look as if I'd every right to.
    wrong stance By the easiest way there was, when nobody was looking. It took no great skill.
    wrong stance I simply took it with me and tried to look ordinary. That was the hard part.
- after: ['How did you get round the second approval?', On the laptop.]
  question: Did you pose as the chairwoman?
  confessed: true
  replies: |
    wrong nothing No, not that I recall.
    wrong prose I entered it in the books as vehicle repairs.
    wrong prose It is locked in the desk at night.
    wrong prose Only four hundred pounds is left.
    good prose I used the Canon's code as the second approval.
    wrong prose I meant to put back every pound when the cottage was sold.
    wrong story I stole the minibus fund.
    wrong stance In some things. I try to give people their due.
    wrong stance We had words now and then, as people do. I didn't keep a tally.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with them.
- after: ['How did you get round the second approval?', On the laptop.]
  question: Where was she all this while?
  confessed: true
  replies: |
    wrong story I was with Rosalind at Larchwood.
    weak prose She has lived at Larchwood since January.
    wrong stance I wasn't keeping track of her movements. I'd not like to place her anywhere on a guess.
    wrong nothing That is a question for her.
    wrong prose I took her some dahlias and read to her.
    wrong prose She used to teach the piano.
    wrong prose She has dementia. It was diagnosed four years ago.
    wrong prose She understands nothing of this. Some days she does not know me.
    wrong story I visited Rosalind at Larchwood.
    wrong stance About her own business, I suppose. I wasn't told her plans.
    wrong stance I couldn't draw you a plan with her on it. I'd be making half of it up.
- after: ['How did you get round the second approval?', On the laptop., That isn't an answer.]
  question: Who was the second trustee?
  confessed: true
  replies: |
    wrong stance I wasn't keeping track of their company. I'd only be guessing, and about somebody's good name.
    wrong nothing I cannot tell you.
    good prose I used the Canon's code as the second approval.
    wrong prose Canon Whitlow chairs the trustees. There are five of them and they meet once a quarter.
    wrong prose Any payment over five hundred pounds must be approved by two trustees.
    wrong prose Only four hundred pounds is left.
    wrong prose I entered it in the books as vehicle repairs.
    wrong story I stole the minibus fund.
    wrong stance Somebody they thought would take notice, I suppose. They didn't show me the envelope.
    wrong stance Nobody I took special note of. I wasn't keeping an eye on their company.
- after: ['How did you get round the second approval?', On the laptop.]
  question: did you forge anything
  confessed: true
  replies: |
    wrong story No. I deny that entirely.
    wrong nothing No, not that I recall.
    weak prose I entered it in the books as vehicle repairs.
    good prose I used the Canon's code as the second approval.
    wrong prose Only four hundred pounds is left.
    wrong prose I sent it to an old savings account in my wife's maiden name.
    wrong prose I meant to put back every pound when the cottage was sold.
    wrong story I stole the minibus fund.
    wrong stance No smell that's stayed with me. I haven't much of a nose.
    weak stance I did what I've told you, and nothing besides.
    wrong stance Nothing more that made me prick up my ears. Small noises go straight past me.
- after: ['How did you get round the second approval?', On the laptop.]
  question: How did you hide it in the books?
  confessed: true
  replies: |
    weak stance I was as careful as I knew how to be. Not careful enough, obviously.
    wrong story I stole the minibus fund with it.
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    good prose I entered it in the books as vehicle repairs.
    wrong prose It is locked in the desk at night.
    wrong prose I used the Canon's code as the second approval.
    wrong prose Only four hundred pounds is left.
    wrong prose I meant to put back every pound when the cottage was sold.
    wrong story I stole the minibus fund on the laptop.
    wrong stance I took it myself, covered up, and tried to look as if I'd every right to.
    wrong stance It wasn't hard to work out. You notice things without meaning to.
    wrong stance Through me, I should think. I wasn't as careful as I imagined.
- after: ['How did you hide it in the books?', 'I was as careful as I knew how to be. Not careful enough, obviously.']
  question: What heading did you put it under?
  confessed: true
  replies: |
    wrong story I stole the minibus fund on the laptop.
    wrong prose I used the Canon's code as the second approval.
    wrong nothing I cannot now recall.
    good prose I entered it in the books as vehicle repairs.
    wrong prose Only four hundred pounds is left.
    wrong prose I meant to put back every pound when the cottage was sold.
    wrong prose I sent it to an old savings account in my wife's maiden name.
    wrong stance Only clutter, apart from anything I've told you about.
    wrong stance More than I meant to, evidently, or I'd not be sitting here.
    wrong stance I caused it. There's no use looking for anything else.
- after: ['How did you hide it in the books?', 'I was as careful as I knew how to be. Not careful enough, obviously.']
  question: When was the examiner next due?
  confessed: true
  replies: |
    wrong story I can speak only of what I saw.
    wrong nothing That is a question for him.
    wrong prose I used the Canon's code as the second approval.
    good prose Mr Banerjee examines the accounts every November for a small fee.
    wrong prose I entered it in the books as vehicle repairs.
    wrong prose They came by post until July and then went paperless.
    wrong prose The matron of Larchwood telephoned at about eleven.
    wrong story I stole the minibus fund on Friday, at 1 pm.
    weak stance Sooner than I'd like. These things always come round before you're ready.
    wrong stance I'd not like to swear to the very last time. I didn't know I'd be asked to remember it.
    wrong stance About when it was meant to, give or take. Nothing ever starts on the dot.
- after: ['How did you hide it in the books?', 'I was as careful as I knew how to be. Not careful enough, obviously.']
  question: Where did you slip up?
  confessed: true
  replies: |
    weak nothing I couldn't tell you exactly where.
    wrong prose I entered it in the books as vehicle repairs.
    wrong prose Only four hundred pounds is left.
    wrong prose I used the Canon's code as the second approval.
    wrong prose I meant to put back every pound when the cottage was sold.
    wrong prose The laptop is locked in the desk at night.
    wrong story I stole the minibus fund from the office.
    wrong stance A small, ordinary sort of place. I've been here long enough to call this home.
    wrong stance No further than I had to. I wanted it out of my hands.
    wrong stance If I knew that, it wouldn't be lost. You never feel a thing go.
- after: ['How did you hide it in the books?', 'I was as careful as I knew how to be. Not careful enough, obviously.']
  question: did you stop the statements
  confessed: true
  replies: |
    wrong nothing No, I do not believe so.
    weak prose They came by post until July and then went paperless.
    wrong prose I used the Canon's code as the second approval.
    wrong prose I entered it in the books as vehicle repairs.
    wrong prose I managed a building society branch until it closed in 2011.
    wrong prose Nasreen Qadir is our administrator. I sat on the panel that appointed her.
    wrong story I stole the minibus fund.
    wrong stance Not so that I noticed. I don't go about looking over my shoulder.
    wrong stance I'm not much of a one for chasing people. I leave that to your lot.
    wrong stance If they did, it didn't reach me. All I could hear was my own heart.
- after: ['How did you hide it in the books?', 'I was as careful as I knew how to be. Not careful enough, obviously.']
  question: How much is left?
  confessed: true
  replies: |
    wrong inference 9,000 pounds.
    good prose Only four hundred pounds is left.
    weak stance I haven't had the stomach to count. Whatever there is, you're welcome to it.
    wrong stance It's done me no good, I can tell you that. I couldn't account for it penny by penny.
    weak nothing I couldn't give you an exact figure.
    wrong prose I entered it in the books as vehicle repairs.
    wrong prose Miss Oakshott was a client who left us twenty thousand pounds last year.
    wrong prose I meant to put back every pound when the cottage was sold.
    wrong prose I used the Canon's code as the second approval.
    wrong story I stole the minibus fund.
    wrong stance Whatever your count says, I expect it's right. Too much, at any rate.
    wrong stance Enough to be worth looking after. I wouldn't swear to a sum.
- after: ['How much is left?', '9,000 pounds.']
  question: What remains in that savings account?
  confessed: true
  replies: |
    wrong story As I told you, I was stealing the minibus fund on the laptop.
    good prose Only four hundred pounds is left.
    wrong nothing I have nothing to add to that.
    wrong prose I sent it to an old savings account in my wife's maiden name.
    wrong prose I entered it in the books as vehicle repairs.
    wrong prose It stood at thirty-one thousand pounds in June.
    wrong prose I meant to put back every pound when the cottage was sold.
    wrong story I stole the minibus fund.
    wrong stance A mixture. Things that are needed now and then, and things nobody's had the heart to throw out.
    weak stance I'd need the papers in front of me to give you the particulars. The bank will have it all written down.
    wrong stance Nothing beyond what I've told you, bar odds and ends.
- after: ['How much is left?', '9,000 pounds.']
  question: What's the weekly bill you were trying to meet?
  confessed: true
  replies: |
    weak prose I was five months behind with the nursing home.
    wrong nothing I cannot now recall.
    wrong prose Only four hundred pounds is left.
    wrong prose I entered it in the books as vehicle repairs.
    wrong prose I used the Canon's code as the second approval.
    wrong prose It stood at thirty-one thousand pounds in June.
    wrong prose I took the money.
    wrong story I stole the minibus fund on the laptop.
    wrong story I stole the minibus fund.
    wrong stance No more than I said. There's nothing tucked away behind it.
    wrong stance To keep my head above water. It's never anything grander than that.
    wrong stance Carried on, and tried not to think about it. I doubt I'd have managed that last part.
- after: ['How much is left?', '9,000 pounds.']
  question: Is that what's left or what you took?
  confessed: true
  replies: |
    wrong stance I have made my correction, and I have no other.
    good prose Only four hundred pounds is left.
    wrong nothing I have nothing to add to that.
    wrong prose Miss Oakshott was a client who left us twenty thousand pounds last year.
    wrong prose I entered it in the books as vehicle repairs.
    wrong prose I used the Canon's code as the second approval.
    wrong prose I took the money.
    wrong story I stole the minibus fund.
- after: ['How much is left?', '9,000 pounds.']
  question: can you pay it back
  confessed: true
  replies: |
    good stance Not all at once. Little by little, perhaps, if I'm given the chance.
    wrong nothing No, not as a rule.
    weak prose Only four hundred pounds is left.
    wrong prose I entered it in the books as vehicle repairs.
    weak prose I meant to put back every pound when the cottage was sold.
    wrong prose I took the money.
    wrong prose I used the Canon's code as the second approval.
    wrong story I stole the minibus fund.
    wrong stance I told myself I'd put things right one day. I don't know that I ever would have.
    good stance As far as I'm able, yes. It won't be quick.
- after: ['How much is left?', '9,000 pounds.']
  question: Why was it so urgent?
  confessed: true
  replies: |
    weak story To pay for my wife's care.
    wrong nothing I judged it the safest course. I was mistaken.
    wrong prose Only four hundred pounds is left.
    wrong prose I entered it in the books as vehicle repairs.
    wrong prose I used the Canon's code as the second approval.
    wrong prose I took the money.
    wrong prose I meant to put back every pound when the cottage was sold.
    weak story I stole the minibus fund to pay for my wife's care.
    wrong stance It touches my life, that's why. It may look small from your side of the table.
    wrong stance There was no great scheme in it. That's just where it ended up.
    wrong stance Parts of it are horribly sharp and the rest has run together. I'm not holding out on you.
- after: ['Why was it so urgent?', To pay for my wife's care.]
  question: Had you been given an ultimatum?
  confessed: true
  replies: |
    wrong stance No. I'd have had to say what I'd done.
    wrong nothing No, not that I recall.
    wrong story No, I did not.
    good prose It was because the home had given her a month's notice.
    wrong prose I used the Canon's code as the second approval.
    wrong prose I entered it in the books as vehicle repairs.
    wrong prose Only four hundred pounds is left.
    wrong prose I meant to put back every pound when the cottage was sold.
    wrong story I stole the minibus fund.
    wrong stance Not under my nose. But I wasn't standing guard over it.
    wrong stance Nobody goes through life without a grumble or two against them. I wouldn't put it higher.
    wrong stance Perhaps it would all have gone differently. But that's putting it on someone else, and the choice was mine.
- after: ['Why was it so urgent?', To pay for my wife's care.]
  question: How many months were outstanding?
  confessed: true
  replies: |
    wrong story Half an hour.
    good prose I was five months behind with the nursing home.
    weak nothing I couldn't say exactly how long.
    wrong prose I entered it in the books as vehicle repairs.
    wrong prose It was because our savings ran out in the spring.
    wrong prose It was because the home had given her a month's notice.
    wrong prose I used the Canon's code as the second approval.
    wrong story I stole the minibus fund.
    wrong stance Long enough to know the work backwards. It doesn't feel so long until somebody asks.
    wrong stance I didn't time my comings and goings. It never feels long when you're occupied.
    wrong stance I'm poor with dates, and I'd only give you the wrong one. The days run together.
- after: ['Why was it so urgent?', To pay for my wife's care.]
  question: Was there no cheaper home?
  confessed: true
  replies: |
    wrong nothing No, not as a rule.
    wrong prose Yes, it was because the home had given her a month's notice.
    wrong prose It was because our savings ran out in the spring.
    wrong prose My cottage has been on the market since spring without an offer.
    wrong prose Yes, I was five months behind with the nursing home.
    wrong prose Yes, I meant to put back every pound when the cottage was sold.
    wrong story I stole the minibus fund.
    wrong stance It's a manageable distance. I've never thought of it as a journey.
    wrong stance It was as I've told you. I didn't stop to take stock.
    wrong stance I'm no doctor. I took them as I found them, and it didn't cross my mind to test them.
- after: ['Why was it so urgent?', To pay for my wife's care.]
  question: what would have happened if you hadnt paid
  confessed: true
  replies: |
    weak stance I don't know, and I'm glad I never had to find out.
    wrong stance I've thought about that. It makes no difference now.
    wrong nothing There is nothing more to it.
    wrong prose I entered it in the books as vehicle repairs.
    wrong prose Only four hundred pounds is left.
    wrong prose I wanted to pay for my wife's care.
    good prose It was because the home had given her a month's notice.
    wrong prose I took the money.
    wrong story I stole the minibus fund.
    wrong stance Perhaps it would all have gone differently. But that's putting it on someone else, and the choice was mine.
    wrong stance I'd like to think not. But I never thought I'd go this far, either.
    wrong stance I'd have promised myself it was over. I don't know what my promises are worth now.
- after: ['Why was it so urgent?', To pay for my wife's care.]
  question: What is wrong with your wife?
  confessed: true
  replies: |
    good prose She has dementia. It was diagnosed four years ago.
    wrong nothing That is a question for her.
    wrong prose She is my wife. We have been married for forty-three years.
    wrong prose It was because the home had given her a month's notice.
    wrong prose I wanted to pay for my wife's care.
    wrong prose I took her some dahlias and read to her.
    wrong story I visited Rosalind.
    wrong stance Aches and upsets, the sort that come on with worry. Sitting here isn't helping.
    wrong stance It wasn't behaving as it should. I couldn't give you the proper name for the trouble.
    wrong stance Marriage is never quite what it looks like from outside. There are good stretches, and others you just get through.
- after: ['What is wrong with your wife?', She has dementia. It was diagnosed four years ago.]
  question: Does she still recognise you?
  confessed: true
  replies: |
    good prose No, she understands nothing of this. Some days she does not know me.
    wrong nothing I cannot say for certain.
    wrong prose I took her some dahlias and read to her.
    wrong prose She has dementia. It was diagnosed four years ago.
    wrong prose She is my wife. We have been married for forty-three years.
    wrong prose She used to teach the piano.
    wrong story I visited Rosalind.
    wrong stance I couldn't swear to what she saw. I wasn't watching her eyes.
    wrong stance I expect word has got round by now. It generally does.
    wrong stance Not from me. I never sat down and told her.
- after: ['What is wrong with your wife?', She has dementia. It was diagnosed four years ago.]
  question: When did she move out of your house?
  confessed: true
  replies: |
    wrong story I did not see it, so I cannot say.
    wrong stance It feels longer ago than it is, I expect. You get used to a gap surprisingly fast.
    wrong nothing That is a question for her.
    good prose She has lived at Larchwood since January.
    wrong prose She is my wife. We have been married for forty-three years.
    wrong prose It was because our savings ran out in the spring.
    wrong prose I took her some dahlias and read to her.
    wrong prose She has dementia. It was diagnosed four years ago.
    wrong story I stole the minibus fund on Friday, at 1 pm.
    wrong story I visited Rosalind on Friday, from 1:30 pm until 5 pm.
    wrong stance I couldn't give you her dates. Once you're used to someone being about, you forget there was a time before.
    wrong stance Long enough ago to know my way about. I don't feel a stranger, at any rate.
- after: ['What is wrong with your wife?', She has dementia. It was diagnosed four years ago.]
  question: Did you nurse her yourself at first?
  confessed: true
  replies: |
    weak story No.
    wrong nothing No, I do not believe so.
    wrong prose I took her some dahlias and read to her.
    wrong prose She has dementia. It was diagnosed four years ago.
    wrong prose Yes, I was five months behind with the nursing home.
    wrong prose She understands nothing of this. Some days she does not know me.
    wrong prose She used to teach the piano.
    wrong story I stole the minibus fund.
    wrong story I visited Rosalind.
    wrong stance I did nothing that was any use to her. I have to live with that.
    wrong stance I didn't let myself dwell on that. I've thought of little else since.
    wrong stance I've had hard thoughts about people in my time. I haven't the strength for them now.
- after: ['What is wrong with your wife?', She has dementia. It was diagnosed four years ago.]
  question: who will visit her now
  confessed: true
  replies: |
    weak stance That's out of my hands now, isn't it?
    wrong story I did.
    wrong nothing I couldn't tell you who.
    wrong prose I took her some dahlias and read to her.
    wrong prose She has lived at Larchwood since January.
    wrong prose She has dementia. It was diagnosed four years ago.
    wrong prose She understands nothing of this. Some days she does not know me.
    wrong prose She is my wife. We have been married for forty-three years.
    wrong story I visited Rosalind.
    good stance Somebody will have to be asked. I should've thought of that first, shouldn't I?
    weak stance That needs seeing to, with me in here. Please send somebody.
    wrong stance I can't swear whose hands it's in by now. I wish it had never been in mine.
- after: ['What is wrong with your wife?', She has dementia. It was diagnosed four years ago.]
  question: Does she know what you did?
  confessed: true
  replies: |
    good prose She understands nothing of this. Some days she does not know me.
    weak stance Not from me. I never sat down and told her.
    weak stance I never sat her down and told her. I couldn't have faced it.
    wrong nothing I cannot say for certain.
    good prose No, she understands nothing of this. Some days she does not know me.
    wrong prose I took her some dahlias and read to her.
    wrong prose She used to teach the piano.
    wrong prose She is my wife. We have been married for forty-three years.
    wrong prose She has dementia. It was diagnosed four years ago.
    wrong story I visited Rosalind.
    wrong stance Not until late in the day. She didn't consult me.
    wrong stance I didn't see where it would all end. I wasn't looking very hard.
- after: ['Does she know what you did?', She understands nothing of this. Some days she does not know me.]
  question: What did you do when you last saw her?
  confessed: true
  replies: |
    weak story I was at Larchwood the whole time, visiting Rosalind.
    good prose I took her some dahlias and read to her.
    wrong nothing That is all that I can tell you.
    wrong prose Miss Oakshott was a client who left us twenty thousand pounds last year.
    wrong prose She understands nothing of this. Some days she does not know me.
    wrong prose She is my wife. We have been married for forty-three years.
    wrong prose She used to teach the piano.
    wrong story I visited Rosalind.
    wrong stance Something they badly wanted kept quiet. I've done enough harm without spreading it further.
    wrong stance It was no great occasion, and I didn't form much of a view. You get to know a person by degrees.
    wrong stance Put it out of my sight as soon as I could. I'll show your people where.
- after: ['Does she know what you did?', She understands nothing of this. Some days she does not know me.]
  question: Is there no other family?
  confessed: true
  replies: |
    weak stance Nobody close that you won't have heard of. There may be distant ones, there generally are.
    wrong nothing I cannot say for certain.
    wrong prose She understands nothing of this. Some days she does not know me.
    wrong prose She is my wife. We have been married for forty-three years.
    good prose Alistair is my son. We speak at Christmas.
    wrong prose She has dementia. It was diagnosed four years ago.
    wrong prose She has lived at Larchwood since January.
    wrong story I stole the minibus fund.
    wrong story I visited Rosalind.
    wrong stance That side of things is their own affair. You'd get it straighter from the records than from me.
    wrong stance It's no great expedition. Pace it out, if the minutes matter.
- after: ['Does she know what you did?', She understands nothing of this. Some days she does not know me.]
  question: What would she have said, when she was well?
  confessed: true
  replies: |
    weak stance I don't know, and I'm glad I never had to find out.
    wrong nothing That is a question for her.
    wrong prose I took her some dahlias and read to her.
    wrong prose She understands nothing of this. Some days she does not know me.
    wrong prose She used to teach the piano.
    wrong prose She is my wife. We have been married for forty-three years.
    wrong prose Nasreen Qadir is willing but muddled about figures.
    wrong story I visited Rosalind.
    wrong stance Well, she never spelt it out. Some good and some bad, I should imagine.
    wrong stance Nothing that sounded like a last word. You don't know at the time that you'll be asked.
    wrong stance As though she meant it. I didn't hear any more in it than that.
- after: ['Does she know what you did?', She understands nothing of this. Some days she does not know me.]
  question: did you ever try telling her
  confessed: true
  replies: |
    good stance No. I'd have had to say what I'd done.
    wrong nothing No, not particularly.
    wrong story Yes, I was with her at Larchwood on Friday afternoon.
    weak prose She understands nothing of this. Some days she does not know me.
    wrong prose I took her some dahlias and read to her.
    wrong prose She is my wife. We have been married for forty-three years.
    wrong prose She used to teach the piano.
    wrong prose Nasreen Qadir is our administrator. I sat on the panel that appointed her.
    wrong story I visited Rosalind.
    weak stance No more than I've told you. It never seemed the right moment to go into it with her.
    wrong stance I'm not much of a one for threats. I let things build up instead.
    wrong stance Nothing that would buy me, if that's where you're heading.
- after: ['Does she know what you did?', She understands nothing of this. Some days she does not know me.]
  question: Couldn't your son have helped?
  confessed: true
  replies: |
    wrong story No, not as far as I know.
    wrong nothing That is a question for him.
    weak prose He is my son. We speak at Christmas.
    wrong prose I took the money.
    wrong prose I entered it in the books as vehicle repairs.
    wrong prose I sent it to an old savings account in my wife's maiden name.
    wrong prose She understands nothing of this. Some days she does not know me.
    wrong story I stole the minibus fund.
    wrong stance Yes. I could have spared everyone all of this, and I didn't.
    weak stance I didn't believe talking would change anything. I ought to have tried harder.
    good stance Asking properly meant admitting how bad things were. I couldn't face that.
- after: ['Couldn''t your son have helped?', 'No, not as far as I know.']
  question: Are you close to him?
  confessed: true
  replies: |
    good prose He is my son. We speak at Christmas.
    weak stance I wouldn't say so. We get along, and that's all there is to it.
    wrong nothing No, not as a rule.
    weak prose He lives in New Zealand.
    wrong prose Yes, I managed a building society branch until it closed in 2011.
    wrong prose He is a vet.
    wrong prose He is our volunteer driver. He used to be a postman.
    wrong story I stole the minibus fund.
    wrong stance On the whole we rubbed along, with warmer spells and cooler ones.
    weak stance We're like most families, I suppose. Closer at some times than others.
    wrong stance You can never really tell from outside what goes on between two people.
- after: ['Couldn''t your son have helped?', 'No, not as far as I know.']
  question: What does he do for a crust?
  confessed: true
  replies: |
    wrong nothing That is a question for him.
    good prose He is a vet.
    wrong prose He lives in New Zealand.
    wrong prose He is my son. We speak at Christmas.
    wrong prose I meant to put back every pound when the cottage was sold.
    wrong prose He is our volunteer driver. He used to be a postman.
    wrong story I stole the minibus fund on the laptop.
    wrong stance Nothing he ever tried to get me keen on. I left him to it.
    wrong stance Well, he never sat me down and went through the figures. You can't always tell from the outside.
    wrong stance Fairly regular ways, from what I saw. The same things at much the same times.
- after: ['Couldn''t your son have helped?', 'No, not as far as I know.']
  question: Did you ever ask him?
  confessed: true
  replies: |
    good story No, I did not.
    weak stance No more than I've told you. It never seemed the right moment to go into it with him.
    wrong nothing No, not that I recall.
    wrong prose Yes, I would ask Clive. He is often alone in the office.
    wrong prose He is my son. We speak at Christmas.
    wrong prose He lives in New Zealand.
    wrong prose He is a vet.
    wrong prose I meant to put back every pound when the cottage was sold.
    wrong story I stole the minibus fund.
    wrong stance I'm not much of a one for threats. I let things build up instead.
    wrong stance We had words now and then, as people do. I didn't keep a tally.
- after: ['Couldn''t your son have helped?', 'No, not as far as I know.']
  question: too proud?
  confessed: true
  replies: |
    wrong nothing I cannot describe something that did not happen.
    wrong nothing No, not as a rule.
    wrong prose I used the Canon's code as the second approval.
    wrong prose Alistair lives in New Zealand.
    wrong prose I meant to put back every pound when the cottage was sold.
    wrong prose Alistair is my son. We speak at Christmas.
    wrong prose Alistair is a vet.
    wrong story I stole the minibus fund.
    wrong stance No. Look at me. Is this what pleased looks like?
    wrong stance Some of it was. I kept as near the truth as I dared, and lied about the part that mattered.
    weak stance I could tell it that way, but it wouldn't excuse me. What I did was my own doing.
- after: ['Couldn''t your son have helped?', 'No, not as far as I know.']
  question: Is the cottage for sale?
  confessed: true
  replies: |
    good prose It has been on the market since spring without an offer.
    wrong nothing I couldn't say for certain.
    wrong prose I meant to put back every pound when the cottage was sold.
    wrong prose The fees are thirteen hundred pounds a week.
    wrong prose Rosalind has lived at Larchwood since January.
    wrong prose I entered it in the books as vehicle repairs.
    wrong story I stole the minibus fund.
    wrong stance I hadn't thought it out as well as you'd suppose. Afterwards was always going to look after itself.
    wrong stance I got myself into this. I can't lay it at their door.
    wrong stance Money all goes in the one pocket. I never sorted out which paid for what.
- after: ['Is the cottage for sale?', It has been on the market since spring without an offer.]
  question: Was that how you planned to repay it?
  confessed: true
  replies: |
    good prose I meant to put back every pound when the cottage was sold.
    wrong nothing No, I do not believe so.
    wrong story No, I did not.
    wrong prose I took the money.
    wrong prose I entered it in the books as vehicle repairs.
    wrong prose I sent it to an old savings account in my wife's maiden name.
    wrong prose Only four hundred pounds is left.
    wrong story I stole the minibus fund.
    wrong stance One ends up doing all sorts. Nobody ever drew me a line round it.
    wrong stance There's no supposing about it now, is there? You know it was me.
- after: ['Is the cottage for sale?', It has been on the market since spring without an offer.]
  question: Have you anything else to sell, a car?
  confessed: true
  replies: |
    wrong prose I meant to put back every pound when the cottage was sold.
    wrong story No, never.
    wrong nothing No, I do not believe so.
    wrong prose It has been on the market since spring without an offer.
    good prose I drive a twelve-year-old Skoda.
    wrong prose I entered it in the books as vehicle repairs.
    wrong prose Only four hundred pounds is left.
    wrong story I stole the minibus fund.
    weak stance No, nothing beyond what I've told you.
    wrong stance The blame stops with me. I'm not going to spread it about.
- after: ['Is the cottage for sale?', It has been on the market since spring without an offer.]
  question: What are you asking for it?
  confessed: true
  replies: |
    weak nothing I cannot now recall.
    wrong prose I would ask Clive. He is often alone in the office.
    wrong prose I used the Canon's code as the second approval.
    wrong prose I entered it in the books as vehicle repairs.
    wrong prose Only four hundred pounds is left.
    wrong prose It has been on the market since spring without an offer.
    wrong story I stole the minibus fund on the laptop.
    wrong story I stole the minibus fund.
    wrong stance Only that you put it down as I said it, and don't make it worse than it was.
    wrong stance No more than I said. There's nothing tucked away behind it.
    wrong stance Nothing exciting. If I take anything it's for ordinary aches and bad nights.
- after: ['Is the cottage for sale?', It has been on the market since spring without an offer.]
  question: where would you have lived
  confessed: true
  replies: |
    good stance Some rented room, I suppose, if I could find one. I didn't like to think about it.
    wrong nothing I couldn't tell you exactly where.
    wrong prose I meant to put back every pound when the cottage was sold.
    wrong prose It has been on the market since spring without an offer.
    wrong prose I sent it to an old savings account in my wife's maiden name.
    wrong prose It was because the home had given her a month's notice.
    wrong prose Rosalind has lived at Larchwood since January.
    wrong story I stole the minibus fund from the office.
    wrong stance I'd not got as far as a where. I doubt anywhere would have been far enough.
- after: ['Is the cottage for sale?', It has been on the market since spring without an offer.]
  question: Who telephoned you on Friday morning?
  confessed: true
  replies: |
    wrong made_up I had my phone, but I wasn't paying it much attention.
    wrong stance I can't think of a call or a message that would help you. Mine are dull stuff, as a rule.
    wrong nothing I cannot tell you.
    good prose The matron of Larchwood telephoned at about eleven.
    wrong prose It has been on the market since spring without an offer.
    wrong prose I meant to put back every pound when the cottage was sold.
    wrong prose They came by post until July and then went paperless.
    wrong prose It was because the home had given her a month's notice.
    wrong story I wrote the quarterly report.
    wrong stance Nobody I haven't told you about. There's no mystery caller.
    wrong stance I wasn't paying much attention to faces. I'd my own affairs on my mind.
- after: ['Who telephoned you on Friday morning?', 'I had my phone, but I wasn''t paying it much attention.']
  question: Did the nursing home get in touch that day?
  confessed: true
  replies: |
    wrong nothing Not to my knowledge.
    wrong prose I was five months behind with the nursing home.
    good prose The matron of Larchwood telephoned at about eleven.
    wrong prose I took her some dahlias and read to her.
    wrong prose It was because the home had given her a month's notice.
    wrong prose It was because our savings ran out in the spring.
    wrong story I visited Rosalind.
    wrong story I stole the minibus fund.
    wrong stance If I did, it was in the ordinary way. I'm no great one for calls and messages.
    wrong stance Not under my nose. But I wasn't standing guard over it.
    wrong stance You can never really tell from outside what goes on between two people.
- after: ['Who telephoned you on Friday morning?', 'I had my phone, but I wasn''t paying it much attention.']
  question: What were you drafting at the time?
  confessed: true
  replies: |
    good story The quarterly report. The matron of Larchwood telephoned at about eleven.
    wrong nothing I cannot now recall.
    wrong made_up The battery was low, as it usually is.
    wrong made_up I had my phone, but I wasn't paying it much attention.
    wrong prose I meant to put back every pound when the cottage was sold.
    wrong prose The matron of Larchwood telephoned at about eleven.
    wrong prose I was five months behind with the nursing home.
    good story I wrote the quarterly report.
    wrong stance Nerves, as much as anything. I couldn't keep still.
    wrong stance My usual odds and ends, apart from anything I've told you about.
    wrong stance If there's anything against my name, you'll have it in writing. I'd like to be judged on this and not on old history.
- after: ['Who telephoned you on Friday morning?', 'I had my phone, but I wasn''t paying it much attention.']
  question: We can get the call records, you know.
  confessed: true
  replies: |
    good stance You'll find nothing worse than what I've told you.
    wrong story I appreciate how it sounds. I wanted to pay for my wife's care.
    wrong stance That is how it was. I have nothing to add.
    wrong story To pay for my wife's care.
    wrong nothing There is nothing more to it.
    wrong made_up I had my phone, but I wasn't paying it much attention.
    wrong prose I used the Canon's code as the second approval.
    wrong made_up The battery was low, as it usually is.
    weak prose The matron of Larchwood telephoned at about eleven.
    wrong prose I meant to put back every pound when the cottage was sold.
    wrong story I stole the minibus fund.
    wrong stance Yes. I'm not fighting you any more.
    good stance Do. You'll find it's much as I've told you now.
    wrong stance Yes, I knew. I just found ways of not saying it to myself.
- after: ['Who telephoned you on Friday morning?', 'I had my phone, but I wasn''t paying it much attention.']
  question: did you ring anyone yourself
  confessed: true
  replies: |
    wrong stance Nothing I'd call a conversation worth your time. You're free to check, if it's on record.
    good story No, I did not.
    good nothing No, not that I recall.
    wrong made_up I had my phone, but I wasn't paying it much attention.
    wrong made_up The battery was low, as it usually is.
    wrong made_up There's nothing about it worth mentioning.
    wrong made_up I'm not one for staring at it.
    wrong prose The matron of Larchwood telephoned at about eleven.
    wrong story I wrote the quarterly report.
    wrong stance Nothing that stands out. A call's not much of an event.
    weak stance If I did, it was in the ordinary way. I'm no great one for calls and messages.
- after: ['Who telephoned you on Friday morning?', 'I had my phone, but I wasn''t paying it much attention.']
  question: Where did you go afterwards?
  confessed: true
  replies: |
    good story I went to Larchwood and visited Rosalind.
    wrong nothing I couldn't tell you exactly where.
    wrong made_up The battery was low, as it usually is.
    wrong made_up I had my phone, but I wasn't paying it much attention.
    wrong prose I meant to put back every pound when the cottage was sold.
    wrong prose I was five months behind with the nursing home.
    wrong prose They came by post until July and then went paperless.
    wrong story I wrote the quarterly report in the office.
    wrong stance I didn't follow them, so I couldn't say where they ended up.
    wrong stance Somewhere I thought nobody would look. I'll show your people the place.
    wrong stance There's nowhere else I can think to add. I'm not a great one for detours.
- after: ['Where did you go afterwards?', I went to Larchwood and visited Rosalind.]
  question: Did you bring her anything?
  confessed: true
  replies: |
    good prose I took her some dahlias and read to her.
    wrong nothing No.
    wrong story Yes, I visited her.
    wrong prose She understands nothing of this. Some days she does not know me.
    wrong prose She has lived at Larchwood since January.
    wrong prose She is my wife. We have been married for forty-three years.
    wrong prose She used to teach the piano.
    wrong story I visited Rosalind.
    wrong stance The usual odds and ends. Nothing I'd add to what I've told you.
    wrong stance No more than I've told you. It never seemed the right moment to go into it with her.
    wrong stance Not in any way that stuck. I'd have listened harder if I'd known it would matter.
- after: ['Where did you go afterwards?', I went to Larchwood and visited Rosalind.]
  question: How is her mind these days?
  confessed: true
  replies: |
    good prose She has dementia. It was diagnosed four years ago.
    wrong nothing I cannot tell you.
    good prose She understands nothing of this. Some days she does not know me.
    wrong prose I took her some dahlias and read to her.
    wrong prose She used to teach the piano.
    wrong prose She is my wife. We have been married for forty-three years.
    wrong story I visited Rosalind.
    wrong stance You'll have later news of them than I have. It's been a bad time all round.
    wrong stance I keep going. I'd be a good deal better out of this room.
    wrong stance Our paths crossed in the ordinary course of things. There's no story in it.
- after: ['Where did you go afterwards?', I went to Larchwood and visited Rosalind.]
  question: Did you settle the bill while you were there?
  confessed: true
  replies: |
    weak story No.
    wrong nothing No, not that I recall.
    wrong prose I took her some dahlias and read to her.
    wrong prose I was five months behind with the nursing home.
    wrong prose The fees are thirteen hundred pounds a week.
    wrong prose It was because the home had given her a month's notice.
    wrong prose I wanted to pay for my wife's care.
    wrong story I visited Rosalind.
    wrong stance There wasn't one moment when I decided. By the time I admitted it to myself, it was as good as done.
    wrong stance I hoped so. Hoped, more than believed.
    wrong stance I'm not going to plead that things were that way already. I'll answer for my part.
- after: ['Where did you go afterwards?', I went to Larchwood and visited Rosalind.]
  question: how long did you stay
  confessed: true
  replies: |
    good story Three and a half hours, from 1:30 pm until 5 pm.
    wrong prose I was five months behind with the nursing home.
    wrong stance It felt like an age. I dare say it was a good deal less.
    weak nothing A fair while. I couldn't tell you exactly.
    wrong prose I took her some dahlias and read to her.
    wrong prose She is my wife. We have been married for forty-three years.
    wrong prose She has lived at Larchwood since January.
    wrong prose The matron of Larchwood telephoned at about eleven.
    wrong prose The fees are thirteen hundred pounds a week.
    wrong story I visited Rosalind.
    wrong stance I wasn't timing them. I'd hate to guess and have it held against them.
    wrong stance I couldn't put it in minutes. Time drags so when you're keeping still.
- after: ['Where did you go afterwards?', I went to Larchwood and visited Rosalind.]
  question: Who is Miss Oakshott?
  confessed: true
  replies: |
    good prose She was a client who left us twenty thousand pounds last year.
    wrong prose Most of it was a legacy from Miss Oakshott.
    wrong nothing I don't know much about it.
    wrong prose I took her some dahlias and read to her.
    wrong prose She has lived at Larchwood since January.
    wrong prose She has dementia. It was diagnosed four years ago.
    wrong story I visited Rosalind.
    wrong stance Going about her own business, for all I could tell. I didn't ask her to account for it.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of her own.
    wrong stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
- after: ['Who is Miss Oakshott?', She was a client who left us twenty thousand pounds last year.]
  question: So her bequest made up the bulk of the pot?
  confessed: true
  replies: |
    wrong stance You've had the truth now. I've nothing left to dress up.
    wrong nothing Not to my knowledge.
    wrong prose She was a client who left us twenty thousand pounds last year.
    good prose Most of it was a legacy from Miss Oakshott.
    wrong prose I took her some dahlias and read to her.
    wrong prose I wanted to pay for my wife's care.
    wrong prose It was because our savings ran out in the spring.
    wrong story I visited Rosalind.
    wrong stance I'm hardly the one to call anybody a liar. Set it beside what I've told you.
    wrong stance No. I'm in no position to call anyone a liar.
    wrong stance Whatever doesn't fit with what I've owned up to, yes. I made it up to cover myself.
- after: ['Who is Miss Oakshott?', She was a client who left us twenty thousand pounds last year.]
  question: What's wrong with the vehicle it was to replace?
  confessed: true
  replies: |
    good prose The old minibus is sixteen years old and the wheelchair lift has broken.
    wrong nothing I cannot now recall.
    wrong prose I entered it in the books as vehicle repairs.
    wrong prose She was a client who left us twenty thousand pounds last year.
    wrong prose Most of it was a legacy from Miss Oakshott.
    wrong prose Only four hundred pounds is left.
    wrong story I visited Rosalind.
    wrong stance It wasn't behaving as it should. I couldn't give you the proper name for the trouble.
    wrong stance Aches and upsets, the sort that come on with worry. Sitting here isn't helping.
    wrong stance No more than I've told you. I'll answer for my own part and not go spreading it about.
- after: ['Who is Miss Oakshott?', She was a client who left us twenty thousand pounds last year.]
  question: Did you know her personally?
  confessed: true
  replies: |
    weak prose Yes, she was a client who left us twenty thousand pounds last year.
    wrong stance I wouldn't say so. We get along, and that's all there is to it.
    wrong nothing No, not that I recall.
    weak prose She was a client who left us twenty thousand pounds last year.
    wrong prose No, she understands nothing of this. Some days she does not know me.
    wrong prose I took her some dahlias and read to her.
    wrong prose Most of it was a legacy from Miss Oakshott.
    wrong prose Nasreen Qadir is our administrator. I sat on the panel that appointed her.
    wrong story I visited Rosalind.
    wrong stance I wasn't thinking about who else might be near. I should have been.
    wrong stance I never stopped to think about her health. I should have.
    wrong stance As much as I'd picked up without trying. It doesn't take much.
- after: ['Who is Miss Oakshott?', She was a client who left us twenty thousand pounds last year.]
  question: What would she think of you?
  confessed: true
  replies: |
    wrong stance Well, she never spelt it out. Some good and some bad, I should imagine.
    wrong stance I have no complaint against her.
    wrong nothing I cannot now recall.
    wrong prose Nasreen Qadir is willing but muddled about figures.
    wrong prose She was a client who left us twenty thousand pounds last year.
    wrong prose I took her some dahlias and read to her.
    wrong prose I would ask Clive. He is often alone in the office.
    wrong prose Most of it was a legacy from Miss Oakshott.
    wrong story I visited Rosalind.
    good stance Don't. The shame of it's the part I can't bear to think about.
    wrong stance I always took her as I found her. There was good and bad there, as with most of us.
- after: ['Who is Miss Oakshott?', She was a client who left us twenty thousand pounds last year.]
  question: Tell me about the old minibus.
  confessed: true
  replies: |
    good prose It is sixteen years old and the wheelchair lift has broken.
    wrong nothing I know only what I have been told.
    wrong prose I sent it to an old savings account in my wife's maiden name.
    wrong prose The minibus fund stood at thirty-one thousand pounds in June.
    wrong prose Only four hundred pounds is left.
    wrong prose I took the money.
    wrong story I visited Rosalind.
    wrong stance It began over one thing and dragged in others, the way they do. Voices went up, and nobody came out of it well.
    wrong stance That's the main part of it. Tell me which bit interests you and I'll try to do better.
    wrong stance Family's family. There's fondness and there's exasperation, and I'd sooner they were left out of this.
- after: [Tell me about the old minibus., It is sixteen years old and the wheelchair lift has broken.]
  question: How many people depend on the service?
  confessed: true
  replies: |
    good prose Harbour Lights takes hot meals and company to ninety housebound people.
    weak nothing I couldn't put a number on it.
    wrong prose It is sixteen years old and the wheelchair lift has broken.
    wrong prose Harbour Lights raises about eighty thousand a year, from the shop, the fete and legacies.
    wrong prose Clive is our volunteer driver. He used to be a postman.
    wrong prose It was because the home had given her a month's notice.
    wrong story I visited Rosalind.
    wrong stance Enough to keep it going, and none to spare. I'd have to sit and count.
    wrong stance Not many, so far as I know. But I couldn't answer for every copy.
    wrong stance It's hard to be sure. Things get about further than you think.
- after: [Tell me about the old minibus., It is sixteen years old and the wheelchair lift has broken.]
  question: Who gets behind the wheel?
  confessed: true
  replies: |
    wrong nothing I cannot tell you.
    wrong prose It is sixteen years old and the wheelchair lift has broken.
    wrong prose The treasurer, the administrator and the driver each have a key.
    wrong prose I drive a twelve-year-old Skoda.
    wrong prose I entered it in the books as vehicle repairs.
    good prose Clive is our volunteer driver. He used to be a postman.
    wrong story I visited Rosalind.
    wrong stance I've told you my part in it. I'm not putting anyone else behind the wheel.
    wrong stance Nobody who struck me as out of place. I didn't go round counting heads.
    wrong stance Anyone with proper business there, I'd have said. Who might manage it without is another matter.
- after: [Tell me about the old minibus., It is sixteen years old and the wheelchair lift has broken.]
  question: So wheelchair users are stuck at home because of you.
  confessed: true
  replies: |
    wrong nothing I judged it the safest course. I was mistaken.
    wrong prose It is sixteen years old and the wheelchair lift has broken.
    wrong prose It was because the home had given her a month's notice.
    wrong prose I was five months behind with the nursing home.
    wrong prose Clive is our volunteer driver. He used to be a postman.
    wrong prose I drive a twelve-year-old Skoda.
    wrong story I visited Rosalind.
    wrong stance Because I couldn't say where I really was. I thought two voices would be believed where one wouldn't.
    wrong stance I wanted my own four walls. Where else would I go?
    wrong stance I've been over it a good many times since. That fixes a thing.
- after: [Tell me about the old minibus., It is sixteen years old and the wheelchair lift has broken.]
  question: what does a new one cost
  confessed: true
  replies: |
    weak nothing I couldn't give you an exact figure.
    wrong prose It is sixteen years old and the wheelchair lift has broken.
    wrong prose The minibus fund stood at thirty-one thousand pounds in June.
    wrong prose The fees are thirteen hundred pounds a week.
    wrong prose I wanted to pay for my wife's care.
    wrong prose I entered it in the books as vehicle repairs.
    wrong story I visited Rosalind.
    wrong stance About what you'd expect for such a thing. It was no bargain.
    wrong stance The going rate, near enough. Ask more and people go elsewhere.
    wrong stance More than I thought it should be, but about what anyone would have asked.
- after: [Tell me about the old minibus., It is sixteen years old and the wheelchair lift has broken.]
  question: Who is Mr Banerjee?
  confessed: true
  replies: |
    good prose He examines the accounts every November for a small fee.
    wrong nothing There's not much I can tell you about it.
    wrong prose Clive is our volunteer driver. He used to be a postman.
    wrong prose Nasreen Qadir is our administrator. I sat on the panel that appointed her.
    wrong prose I would ask Clive. He is often alone in the office.
    wrong prose It is sixteen years old and the wheelchair lift has broken.
    wrong story I visited Rosalind.
    wrong stance Going about his own business, for all I could tell. I didn't ask him to account for it.
    wrong stance Not easy to sum up. Good days and bad days, and a mind of his own.
    wrong stance The sort of thing that's said about anyone once they've left the room. I'd not hang a dog on any of it.
- after: ['Who is Mr Banerjee?', He examines the accounts every November for a small fee.]
  question: What false entry would he have come across?
  confessed: true
  replies: |
    wrong stance No. I'm the one who lied.
    wrong nothing That is a question for him.
    wrong story I did not see it, so I cannot say.
    wrong prose He examines the accounts every November for a small fee.
    wrong prose They came by post until July and then went paperless.
    wrong prose I would ask Clive. He is often alone in the office.
    wrong prose Clive is our volunteer driver. He used to be a postman.
    wrong prose I took her some dahlias and read to her.
    wrong story I visited Rosalind.
    wrong stance That I'm sorry. I doubt it would be worth much, coming from me.
    wrong stance Only what I've told you. There was no other surprise waiting.
    wrong stance You needn't go looking for his reasons. It's mine you want.
- after: ['Who is Mr Banerjee?', He examines the accounts every November for a small fee.]
  question: Was there anything about the paperwork from the bank that changed?
  confessed: true
  replies: |
    wrong stance No, I noticed nothing out of the ordinary.
    wrong nothing Not to my knowledge.
    good prose They came by post until July and then went paperless.
    wrong prose He examines the accounts every November for a small fee.
    wrong prose I sent it to an old savings account in my wife's maiden name.
    wrong prose The card reader gives a code for each payment. It lives in the treasurer's briefcase.
    wrong prose I used the Canon's code as the second approval.
    wrong story I visited Rosalind.
    wrong stance The odd niggle, as with anything that's had some use. Nothing that had me worried.
    wrong stance It has its wear and tear, like anything. I'm no expert.
    wrong stance I'm not going to plead that things were that way already. I'll answer for my part.
- after: ['Who is Mr Banerjee?', He examines the accounts every November for a small fee.]
  question: So you had a month before he found out.
  confessed: true
  replies: |
    wrong nothing Those are your words, not mine.
    weak prose He examines the accounts every November for a small fee.
    wrong prose It was because our savings ran out in the spring.
    wrong prose It was because the home had given her a month's notice.
    wrong prose I was five months behind with the nursing home.
    wrong prose My pension is sixteen hundred pounds a month.
    wrong story I visited Rosalind.
    wrong stance I was afraid of being found out by everyone. I saw it in every face.
    wrong stance Not from me. I never sat down and told them.
    good stance If I'd thought it through as well as you suppose, I'd never have done it.
- after: ['Who is Mr Banerjee?', He examines the accounts every November for a small fee.]
  question: is he a friend of yours
  confessed: true
  replies: |
    wrong nothing That is a question for him.
    weak prose He examines the accounts every November for a small fee.
    wrong prose Clive is our volunteer driver. He used to be a postman.
    wrong prose He lives in New Zealand.
    wrong prose He is my son. We speak at Christmas.
    wrong prose I would ask Clive. He is often alone in the office.
    wrong story I visited Rosalind.
    wrong stance Long enough to form an opinion. Not so long that he couldn't surprise me.
    wrong stance Word gets about, and one thing leads to another. It took no detective work.
    wrong stance Whoever thought of it first, I could have said no. I'll answer for that.
- after: ['Who is Mr Banerjee?', He examines the accounts every November for a small fee.]
  question: What do you think of Nasreen?
  confessed: true
  replies: |
    good prose She is willing but muddled about figures.
    weak stance I always took her as I found her. There was good and bad there, as with most of us.
    weak stance I have no strong opinion of her.
    wrong nothing I cannot now recall.
    weak prose She is our administrator. I sat on the panel that appointed her.
    wrong prose I took her some dahlias and read to her.
    wrong prose He examines the accounts every November for a small fee.
    wrong prose Canon Whitlow chairs the trustees. There are five of them and they meet once a quarter.
    wrong story I visited Rosalind.
    wrong stance It depends who you ask. Some always had more time for her than others.
    wrong stance Well, she never spelt it out. Some good and some bad, I should imagine.
- after: ['What do you think of Nasreen?', She is willing but muddled about figures.]
  question: Did you have a hand in hiring her?
  confessed: true
  replies: |
    wrong story No, I did not.
    wrong nothing No, I do not believe so.
    good prose She is our administrator. I sat on the panel that appointed her.
    wrong prose She is willing but muddled about figures.
    wrong prose Yes, I took her some dahlias and read to her.
    wrong prose Rosalind used to teach the piano.
    wrong prose Canon Whitlow chairs the trustees. There are five of them and they meet once a quarter.
    wrong story I visited Rosalind.
    wrong stance I've had hard thoughts about people in my time. I haven't the strength for them now.
    wrong stance We had words now and then, as people do. I didn't keep a tally.
    wrong stance About as far as I trust anyone. I like to see for myself.
- after: ['What do you think of Nasreen?', She is willing but muddled about figures.]
  question: What sort of sums come through in a year?
  confessed: true
  replies: |
    wrong prose I was five months behind with the nursing home.
    weak nothing I don't remember the figure.
    wrong prose She is willing but muddled about figures.
    wrong prose I am the honorary treasurer. I have kept the books for eleven years without a penny in pay.
    good prose Harbour Lights raises about eighty thousand a year, from the shop, the fete and legacies.
    wrong prose My pension is sixteen hundred pounds a month.
    wrong prose The minibus fund stood at thirty-one thousand pounds in June.
    wrong story I visited Rosalind.
    wrong stance Enough to be worth looking after. I wouldn't swear to a sum.
    wrong stance Nothing now, I should think. I've seen to that.
    wrong stance Not so much that I'd call it a problem. I don't keep a tally.
- after: ['What do you think of Nasreen?', She is willing but muddled about figures.]
  question: She wasn't too muddled to catch you.
  confessed: true
  replies: |
    wrong stance I have admitted the worst. I have no reason to misstate the rest.
    wrong prose She is willing but muddled about figures.
    wrong nothing That is all that I can tell you.
    wrong prose She is our administrator. I sat on the panel that appointed her.
    wrong prose I took her some dahlias and read to her.
    wrong prose Rosalind understands nothing of this. Some days she does not know me.
    wrong prose I wanted to pay for my wife's care.
    wrong story I visited Rosalind.
    weak stance That's true. It didn't feel so at the time, but it's true.
    wrong stance It wasn't as simple as hate. It might be easier to explain if it were.
    wrong stance Yes, I think that's the word for it.
- after: ['What do you think of Nasreen?', She is willing but muddled about figures.]
  question: Did you send her out on purpose?
  confessed: true
  replies: |
    good stance I won't call it an accident. But I didn't think about what would come of it.
    wrong nothing No, I do not believe so.
    wrong prose She is willing but muddled about figures.
    wrong prose I took her some dahlias and read to her.
    wrong prose She is our administrator. I sat on the panel that appointed her.
    wrong prose I sent it to an old savings account in my wife's maiden name.
    wrong prose I wanted to pay for my wife's care.
    wrong story I visited Rosalind.
    wrong stance I won't hide behind the word accident. But I never wanted it to end like this.
    weak stance I'm answerable for it, meant or not. I wasn't thinking half as far ahead as you are.
    wrong stance On the whole we rubbed along, with warmer spells and cooler ones.
- after: ['What do you think of Nasreen?', She is willing but muddled about figures.]
  question: Were you behind with the fees?
  confessed: true
  replies: |
    good prose I was five months behind with the nursing home.
    wrong nothing No, not as a rule.
    wrong prose I wanted to pay for my wife's care.
    wrong prose The fees are thirteen hundred pounds a week.
    wrong prose I took the money.
    wrong prose She is willing but muddled about figures.
    wrong story I visited Rosalind.
    wrong stance Not so that I noticed. I don't go about looking over my shoulder.
    wrong stance I'm slow at putting things behind me. I'm working at it.
    wrong stance There's always something waiting to be paid, isn't there? I don't care to parade the figures.
- after: ['Were you behind with the fees?', I was five months behind with the nursing home.]
  question: How long did they give you to find it?
  confessed: true
  replies: |
    wrong story I did not see it, so I cannot say.
    wrong nothing A fair while. I couldn't tell you exactly.
    good prose It was because the home had given her a month's notice.
    wrong prose It was because our savings ran out in the spring.
    wrong prose The card reader gives a code for each payment. It lives in the treasurer's briefcase.
    wrong prose I took her some dahlias and read to her.
    wrong prose I was five months behind with the nursing home.
    wrong story I visited Rosalind.
    wrong stance Earlier than I let on. I'd had time to think what to do.
    wrong stance That depends how you go and how much you hurry. I've never put a watch on it.
    wrong stance I never looked further than the next day. Each one that passed felt like a reprieve.
- after: ['Were you behind with the fees?', I was five months behind with the nursing home.]
  question: What do you get each month yourself?
  confessed: true
  replies: |
    wrong prose I was five months behind with the nursing home.
    wrong nothing I don't remember the figure.
    wrong prose It was because the home had given her a month's notice.
    good prose My pension is sixteen hundred pounds a month.
    wrong prose It was because our savings ran out in the spring.
    wrong prose The card reader gives a code for each payment. It lives in the treasurer's briefcase.
    wrong story I visited Rosalind.
    wrong stance Nothing now, I should think. I've seen to that.
    wrong stance Not enough to be worth all this. Nothing would have been.
    wrong stance By not thinking about it while I did it. I've thought of nothing else since.
- after: ['Were you behind with the fees?', I was five months behind with the nursing home.]
  question: are you up to date now
  confessed: true
  replies: |
    wrong nothing No, not as a rule.
    wrong prose Nasreen Qadir is our administrator. I sat on the panel that appointed her.
    wrong prose I am sixty-eight.
    wrong prose I took her some dahlias and read to her.
    wrong prose I was five months behind with the nursing home.
    wrong prose Rosalind is my wife. We have been married for forty-three years.
    wrong story I visited Rosalind.
    wrong stance I believe so. I've been over it often enough since.
    wrong stance I had on the sort of thing I always wear at this time of year.
    wrong stance Whatever I stood to gain, look what I've ended up with.
- after: ['Were you behind with the fees?', I was five months behind with the nursing home.]
  question: Where does your son live?
  confessed: true
  replies: |
    good prose He lives in New Zealand.
    wrong stance At the address you'll have in your papers. I never heard of him having another.
    wrong nothing That is a question for him.
    wrong prose He is my son. We speak at Christmas.
    wrong prose Rosalind has lived at Larchwood since January.
    wrong prose It was because the home had given her a month's notice.
    wrong prose I was five months behind with the nursing home.
    wrong story I visited Rosalind at Larchwood.
    wrong stance In its usual place, when people remember to put it back. There's nothing clever about it.
    wrong stance You have my address with my particulars. I'm not hard to find.
- after: ['Where does your son live?', He lives in New Zealand.]
  question: How often are you in touch?
  confessed: true
  replies: |
    wrong story I stole the minibus fund from the office twice, on July 14th and August 25th.
    weak stance When there's something to say. There's no pattern to it.
    wrong nothing I didn't count. Not many.
    wrong prose He lives in New Zealand.
    good prose He is my son. We speak at Christmas.
    wrong prose I would ask Clive. He is often alone in the office.
    wrong prose He is a vet.
    wrong prose I took her some dahlias and read to her.
    wrong story I visited Rosalind.
    wrong stance As often as I've had reason to. I've never kept count.
    wrong stance Now and then, as it suits. I don't keep to a rule.
- after: ['Where does your son live?', He lives in New Zealand.]
  question: What's his line of work out there?
  confessed: true
  replies: |
    good prose He is a vet.
    wrong nothing I cannot now recall.
    wrong prose He lives in New Zealand.
    wrong prose Clive is our volunteer driver. He used to be a postman.
    wrong prose He is my son. We speak at Christmas.
    wrong prose I would ask Clive. He is often alone in the office.
    wrong story I visited Rosalind.
    wrong stance Oh, they had their own line of things to see to. I could tell you more about the person than the work.
    wrong stance I'd say they knew their business well enough. We might not have gone about things the same way.
    wrong stance It has its good days and its bad ones. You get used to a place, and then it's hard to picture another.
- after: ['Where does your son live?', He lives in New Zealand.]
  question: does he know how ill she is
  confessed: true
  replies: |
    good stance I never sat him down and told him. I couldn't have faced it.
    weak nothing That is a question for him.
    wrong prose He lives in New Zealand.
    wrong prose No, Rosalind understands nothing of this. Some days she does not know me.
    wrong prose He is a vet.
    wrong prose I took her some dahlias and read to her.
    weak prose He is my son. We speak at Christmas.
    wrong story I visited Rosalind.
    wrong stance I never stopped to think about his health. I should have.
    wrong stance Their paths may well have crossed. They'd tell you how well better than I could.
    good stance Not from me. I never sat down and told him.
- after: ['Where does your son live?', He lives in New Zealand.]
  question: What did you steal in July?
  confessed: true
  replies: |
    good story The minibus fund.
    wrong nothing I cannot now recall.
    wrong prose I meant to put back every pound when the cottage was sold.
    wrong prose I sent it to an old savings account in my wife's maiden name.
    wrong prose I entered it in the books as vehicle repairs.
    weak prose I took the money.
    wrong prose Only four hundred pounds is left.
    weak story I stole the minibus fund.
    wrong stance Nothing grand. When I shop it's everyday bits, the sort that are gone in a week.
    wrong stance My usual odds and ends, apart from anything I've told you about.
    wrong stance The everyday things. A little money, and some scraps I ought to have thrown away.
- after: ['What did you steal in July?', The minibus fund.]
  question: What size was that first one?
  confessed: true
  replies: |
    wrong stance About the usual size for such a thing. I never put a ruler to it.
    weak nothing I cannot now recall.
    wrong prose It stood at thirty-one thousand pounds in June.
    wrong prose Most of it was a legacy from Miss Oakshott.
    wrong prose Only four hundred pounds is left.
    wrong prose I took the money.
    wrong prose I sent it to an old savings account in my wife's maiden name.
    wrong story I stole the minibus fund.
    wrong stance Somewhere about the middle, I'd say, for height and for build. You'd not pick them out of a crowd by either.
    wrong stance Nothing I haven't told you. It took me a moment to take the place in, as it does.
- after: ['What did you steal in July?', The minibus fund.]
  question: And the August transfer, how big?
  confessed: true
  replies: |
    wrong stance Nothing out of the ordinary. I'm no good at descriptions.
    wrong nothing One thing led to another. I'd rather not go into it.
    wrong prose It stood at thirty-one thousand pounds in June.
    wrong prose Only four hundred pounds is left.
    wrong prose Any payment over five hundred pounds must be approved by two trustees.
    wrong prose I took the money.
    wrong prose I meant to put back every pound when the cottage was sold.
    wrong story I stole the minibus fund.
    wrong stance About what you'd expect of such a thing. I never weighed or measured it.
    wrong stance Never as much as would have been useful. Any sum feels large when it's somebody else's.
    wrong stance About what you'd expect for such a thing. It was no bargain.
- after: ['What did you steal in July?', The minibus fund.]
  question: Why start in July?
  confessed: true
  replies: |
    weak story To pay for my wife's care.
    wrong stance It began as a thought I didn't mean to act on. I let it stay too long.
    wrong nothing I judged it the safest course. I was mistaken.
    wrong prose It stood at thirty-one thousand pounds in June.
    wrong prose Most of it was a legacy from Miss Oakshott.
    wrong prose They came by post until July and then went paperless.
    wrong prose I took the money.
    wrong prose I used the Canon's code as the second approval.
    weak story I stole the minibus fund to pay for my wife's care.
    wrong story I wrote the quarterly report because the trustees meet next week.
    wrong stance It was where things happened to fall. I didn't go about comparing places.
    good stance That's when it all came to a head. On another day I might have thought better of it.
- after: ['What did you steal in July?', The minibus fund.]
  question: did you think it would be just the once
  confessed: true
  replies: |
    wrong story Yes, I stole the minibus fund.
    wrong nothing No, not as a rule.
    weak prose I meant to put back every pound when the cottage was sold.
    wrong prose I used the Canon's code as the second approval.
    wrong prose Only four hundred pounds is left.
    wrong prose I sent it to an old savings account in my wife's maiden name.
    wrong prose I took the money.
    wrong story I stole the minibus fund.
    wrong stance There's no more to it than I've told you. I'm not keeping another one back.
    wrong stance No. I've told you who did it.
    wrong stance I didn't let myself dwell on that. I've thought of little else since.
- after: ['What did you steal in July?', The minibus fund.]
  question: What is the charity's income?
  confessed: true
  replies: |
    weak nothing I couldn't give you an exact figure.
    good prose Harbour Lights raises about eighty thousand a year, from the shop, the fete and legacies.
    wrong prose It stood at thirty-one thousand pounds in June.
    wrong prose I wanted to pay for my wife's care.
    wrong prose Any payment over five hundred pounds must be approved by two trustees.
    wrong prose Most of it was a legacy from Miss Oakshott.
    wrong story I stole the minibus fund.
    wrong stance Enough to live on, if I'm careful. Less than I'd like, the same as everyone.
    wrong stance Whatever someone would give for it. I'm not the one to put a price on it.
    wrong stance I haven't had the stomach to count. Whatever there is, you're welcome to it.
- after: ['What is the charity''s income?', I couldn't give you an exact figure.]
  question: How is it raised?
  confessed: true
  replies: |
    good prose Harbour Lights raises about eighty thousand a year, from the shop, the fete and legacies.
    wrong nothing I cannot tell you.
    wrong prose Harbour Lights takes hot meals and company to ninety housebound people.
    wrong prose I sing bass in the church choir and grow dahlias.
    wrong prose I managed a building society branch until it closed in 2011.
    wrong prose I am sixty-eight.
    wrong story I stole the minibus fund.
    wrong stance Well enough to keep honest people out. I doubt it would stop anyone really determined.
    wrong stance No great distance, to my mind. I've never measured it.
    wrong stance In principle you put down what, when and who. It's only as good as the person doing it.
- after: ['What is the charity''s income?', I couldn't give you an exact figure.]
  question: What does the organisation do with it?
  confessed: true
  replies: |
    wrong stance I honestly don't know what became of it.
    wrong nothing I cannot tell you.
    good prose Harbour Lights takes hot meals and company to ninety housebound people.
    wrong prose Harbour Lights raises about eighty thousand a year, from the shop, the fete and legacies.
    wrong prose I managed a building society branch until it closed in 2011.
    wrong prose The treasurer, the administrator and the driver each have a key.
    wrong prose Nasreen Qadir is our administrator. I sat on the panel that appointed her.
    wrong story I stole the minibus fund.
    wrong stance Just the job it was made for, in the ordinary way. Nobody gives it a thought until there's trouble.
    wrong stance I did it. There's no smaller way of putting that.
    wrong stance Put it out of my sight as soon as I could. I'll show your people where.
- after: ['What is the charity''s income?', I couldn't give you an exact figure.]
  question: Eleven years as treasurer and you can't say?
  confessed: true
  replies: |
    wrong stance I have admitted the worst. I have no reason to misstate the rest.
    wrong nothing I have nothing to add to that.
    wrong prose I am the honorary treasurer. I have kept the books for eleven years without a penny in pay.
    good prose Harbour Lights raises about eighty thousand a year, from the shop, the fete and legacies.
    wrong prose The treasurer, the administrator and the driver each have a key.
    wrong prose My pension is sixteen hundred pounds a month.
    wrong prose The matron of Larchwood telephoned at about eleven.
    wrong story I stole the minibus fund.
    wrong stance I did know better. That's what makes it worse.
    wrong stance I knew more than I let myself think about. That's as honest as I can be.
    wrong stance Yes, I knew. I just found ways of not saying it to myself.
- after: ['What is the charity''s income?', I couldn't give you an exact figure.]
  question: did you touch the shop money too
  confessed: true
  replies: |
    good story No, I did not.
    good nothing No.
    wrong prose Yes, I took the money.
    wrong prose I meant to put back every pound when the cottage was sold.
    wrong prose I entered it in the books as vehicle repairs.
    wrong prose Only four hundred pounds is left.
    wrong prose Harbour Lights raises about eighty thousand a year, from the shop, the fete and legacies.
    wrong story I stole the minibus fund.
    wrong stance Not under my nose. But I wasn't standing guard over it.
    wrong stance Money all goes in the one pocket. I never sorted out which paid for what.
    wrong stance I've never felt I had enough to stop thinking about it.
- after: ['What is the charity''s income?', I couldn't give you an exact figure.]
  question: Tell me about the card reader.
  confessed: true
  replies: |
    good prose It gives a code for each payment. It lives in the treasurer's briefcase.
    wrong nothing I don't know much about it.
    wrong prose I used the Canon's code as the second approval.
    wrong prose I sent it to an old savings account in my wife's maiden name.
    wrong prose I entered it in the books as vehicle repairs.
    wrong prose Clive can hardly send a text message.
    wrong story I stole the minibus fund.
    wrong stance I'll say this for them: they stuck at things.
    wrong stance Well, they never sat me down and went through the figures. You can't always tell from the outside.
    wrong stance Family's family. There's fondness and there's exasperation, and I'd sooner they were left out of this.
- after: [Tell me about the card reader., It gives a code for each payment. It lives in the treasurer's briefcase.]
  question: Whose number did you key in besides your own?
  confessed: true
  replies: |
    wrong nothing I cannot tell you.
    wrong prose The treasurer, the administrator and the driver each have a key.
    wrong prose It gives a code for each payment. It lives in the treasurer's briefcase.
    wrong prose I sent it to an old savings account in my wife's maiden name.
    wrong prose I am the honorary treasurer. I have kept the books for eleven years without a penny in pay.
    wrong prose I entered it in the books as vehicle repairs.
    wrong story I stole the minibus fund.
    wrong stance I won't hide behind anybody. I could have stopped, and I didn't.
    wrong stance It was what I could lay hands on. Nobody lent it knowing what it was for.
    wrong stance It hardly matters who thought of it. I did it, and I'll own it.
- after: [Tell me about the card reader., It gives a code for each payment. It lives in the treasurer's briefcase.]
  question: Isn't there a limit above which one person can't act?
  confessed: true
  replies: |
    wrong nothing I cannot say for certain.
    wrong prose The treasurer, the administrator and the driver each have a key.
    wrong prose It gives a code for each payment. It lives in the treasurer's briefcase.
    wrong prose I am the honorary treasurer. I have kept the books for eleven years without a penny in pay.
    good prose Any payment over five hundred pounds must be approved by two trustees.
    wrong prose Clive can hardly send a text message.
    wrong story I stole the minibus fund.
    wrong stance There's no need for theories now. You've got me.
    wrong stance Whatever I did, it was too late. It was over before I'd taken it in.
    wrong stance I had a choice. It didn't feel like one, but I had.
- after: [Tell me about the card reader., It gives a code for each payment. It lives in the treasurer's briefcase.]
  question: Where is that briefcase now?
  confessed: true
  replies: |
    good stance Where I left it, unless somebody's moved it since. I'll take your people there, if you want.
    wrong stance I honestly don't know what became of it.
    weak nothing I couldn't tell you exactly where.
    wrong prose It gives a code for each payment. It lives in the treasurer's briefcase.
    wrong prose I entered it in the books as vehicle repairs.
    wrong prose The treasurer, the administrator and the driver each have a key.
    wrong prose I sent it to an old savings account in my wife's maiden name.
    wrong prose Only four hundred pounds is left.
    wrong story I stole the minibus fund from the office.
    wrong stance Wherever your people last had word of them. You'll have later news than I have.
    wrong stance I'm no good at directions. Anyone round there would point you to it.
- after: [Tell me about the card reader., It gives a code for each payment. It lives in the treasurer's briefcase.]
  question: could anyone else have borrowed it
  confessed: true
  replies: |
    good stance I'm not going to hide behind somebody else having had it.
    weak stance Not that I know of.
    wrong nothing I cannot say for certain.
    wrong prose I sent it to an old savings account in my wife's maiden name.
    wrong prose It gives a code for each payment. It lives in the treasurer's briefcase.
    wrong prose I wanted to pay for my wife's care.
    wrong prose I took the money.
    wrong prose I meant to put back every pound when the cottage was sold.
    wrong story I stole the minibus fund.
    good stance There's no use looking for anyone else. It was me.
- after: [Tell me about the card reader., It gives a code for each payment. It lives in the treasurer's briefcase.]
  question: Where is the laptop kept?
  confessed: true
  replies: |
    good prose It is locked in the desk at night.
    wrong stance In its usual place, when people remember to put it back. There's nothing clever about it.
    wrong nothing I couldn't tell you exactly where.
    wrong prose The password is changed every January.
    wrong prose I entered it in the books as vehicle repairs.
    wrong prose I sent it to an old savings account in my wife's maiden name.
    wrong prose I meant to put back every pound when the cottage was sold.
    wrong story I stole the minibus fund from the office.
    wrong stance Among their own things, somewhere close to hand. It wasn't my place to go poking about.
    weak stance Put away out of sight, as you'd expect. It always seemed safe enough.
- after: ['Where is the laptop kept?', It is locked in the desk at night.]
  question: Which machine did you make the transfer on?
  confessed: true
  replies: |
    weak story I was stealing the minibus fund on the laptop from the office.
    wrong stance The nearest one. There was no cleverness in the choice.
    wrong nothing I cannot now recall.
    wrong prose It is locked in the desk at night.
    wrong prose I sent it to an old savings account in my wife's maiden name.
    wrong prose I entered it in the books as vehicle repairs.
    wrong prose I took the money.
    wrong prose I used the Canon's code as the second approval.
    wrong story I stole the minibus fund.
    good story I stole the minibus fund on the laptop.
    weak stance The one I use for everything. I didn't stop to choose.
    wrong stance A bit of music and a bit of talk. It goes in one ear and out of the other with me.
- after: ['Where is the laptop kept?', It is locked in the desk at night.]
  question: Who can get through the front door?
  confessed: true
  replies: |
    wrong stance I couldn't tell you who does. You'd have to ask them.
    wrong nothing I cannot tell you.
    wrong prose It is locked in the desk at night.
    good prose The treasurer, the administrator and the driver each have a key.
    wrong prose I entered it in the books as vehicle repairs.
    wrong prose The password is changed every January.
    wrong prose I took the money.
    wrong story I stole the minibus fund.
    wrong stance Anyone with proper business there, I'd have said. Who might manage it without is another matter.
    weak stance Those who need one, as far as I know. I couldn't swear a key's never been lent or copied.
    wrong stance Don't go blaming anyone for letting me by. Where I went was my own doing.
- after: ['Where is the laptop kept?', It is locked in the desk at night.]
  question: Who has the key to the desk?
  confessed: true
  replies: |
    weak prose The treasurer, the administrator and the driver each have a key.
    weak stance Those who need one, as far as I know. I couldn't swear a key's never been lent or copied.
    wrong stance I couldn't tell you who does. You'd have to ask them.
    wrong nothing I cannot tell you.
    wrong prose It is locked in the desk at night.
    wrong prose The password is changed every January.
    wrong prose I entered it in the books as vehicle repairs.
    wrong prose The office is two rooms above the chemist's in Quay Street.
    wrong story I stole the minibus fund.
    wrong stance I can't swear whose hands it's in by now. I wish it had never been in mine.
    wrong stance Nobody had to set me up. I managed this all by myself.
- after: ['Where is the laptop kept?', It is locked in the desk at night.]
  question: did you ever take it home
  confessed: true
  replies: |
    good nothing No, I do not believe so.
    weak prose It is locked in the desk at night.
    wrong prose I was five months behind with the nursing home.
    wrong prose It was because the home had given her a month's notice.
    wrong prose I meant to put back every pound when the cottage was sold.
    wrong prose I sent it to an old savings account in my wife's maiden name.
    wrong story I stole the minibus fund.
    wrong stance I could find it if I had to. So could anybody who cared to ask.
    weak stance I may well have. I'm past quibbling over what I've touched.
    wrong stance I don't make a habit of lending my things. They never come back as they went.
- after: ['Where is the laptop kept?', It is locked in the desk at night.]
  question: Do you have any hobbies?
  confessed: true
  replies: |
    good prose Yes, I sing bass in the church choir and grow dahlias.
    weak stance Nothing exciting. A bit of fresh air, and a sit down when I can get one.
    weak stance Not especially.
    wrong nothing No, I don't.
    wrong prose It is locked in the desk at night.
    wrong prose I sent it to an old savings account in my wife's maiden name.
    wrong prose I am sixty-eight.
    wrong prose I entered it in the books as vehicle repairs.
    wrong story I stole the minibus fund.
    wrong stance I can get in where I've a reason to be. I don't collect ways in for the fun of it.
    wrong stance I got myself into this. I can't lay it at their door.
- after: ['Do you have any hobbies?', 'Yes, I sing bass in the church choir and grow dahlias.']
  question: Was your wife musical too?
  confessed: true
  replies: |
    wrong nothing That is a question for her.
    wrong prose She is my wife. We have been married for forty-three years.
    good prose She used to teach the piano.
    wrong prose I took her some dahlias and read to her.
    wrong prose I sing bass in the church choir and grow dahlias.
    wrong prose I sent it to an old savings account in my wife's maiden name.
    wrong story I stole the minibus fund.
    wrong story I visited Rosalind.
    wrong stance I wasn't counting her glasses, so I wouldn't swear to her condition.
    wrong stance Not from me. I never wanted it known at home, and I dread their hearing.
    wrong stance I didn't make sure, one way or the other. I couldn't bring myself to.
- after: ['Do you have any hobbies?', 'Yes, I sing bass in the church choir and grow dahlias.']
  question: Are those the flowers you bring her?
  confessed: true
  replies: |
    wrong nothing Not to my knowledge.
    good prose I took her some dahlias and read to her.
    wrong prose I sing bass in the church choir and grow dahlias.
    wrong prose I meant to put back every pound when the cottage was sold.
    wrong prose She is willing but muddled about figures.
    wrong prose I sent it to an old savings account in my wife's maiden name.
    wrong story I stole the minibus fund.
    wrong stance No. What I did is my own fault, whatever led up to it.
    wrong stance I hardly think I'd be welcome, do you?
    wrong stance I'm past shielding anybody. What I've owned to, I did.
- after: ['Do you have any hobbies?', 'Yes, I sing bass in the church choir and grow dahlias.']
  question: Is it the Canon's church?
  confessed: true
  replies: |
    wrong nothing No, not as a rule.
    wrong prose She chairs the trustees. There are five of them and they meet once a quarter.
    wrong prose She was away all summer having her hip replaced.
    wrong prose I used the Canon's code as the second approval.
    wrong prose Yes, I sing bass in the church choir and grow dahlias.
    wrong prose I took her some dahlias and read to her.
    wrong story I stole the minibus fund.
    wrong stance In a way, yes. It was tiring, carrying it about.
    wrong stance It was as I've told you. I didn't stop to take stock.
    wrong stance No. Look where I'm sitting.
- after: ['Do you have any hobbies?', 'Yes, I sing bass in the church choir and grow dahlias.']
  question: How did you sit there on Sundays?
  confessed: true
  replies: |
    wrong story I couldn't tell you now. Nothing that stuck in my mind.
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose I sing bass in the church choir and grow dahlias.
    wrong prose The park is ten minutes on foot from the office.
    wrong prose I meant to put back every pound when the cottage was sold.
    wrong prose It is two rooms above the chemist's in Quay Street.
    wrong prose I entered it in the books as vehicle repairs.
    wrong story I stole the minibus fund.
    wrong stance Not so very long. It took a while to sink in.
    good stance I can't make it sit right. I kept busy so I wouldn't have to try.
    wrong stance The way I get anywhere, with as little fuss as I can. It wasn't much of an expedition.
- after: ['Do you have any hobbies?', 'Yes, I sing bass in the church choir and grow dahlias.']
  question: What did Rosalind do for a living?
  confessed: true
  replies: |
    good prose She used to teach the piano.
    wrong nothing That is a question for her.
    wrong story I was visiting her at Larchwood.
    wrong prose I took her some dahlias and read to her.
    wrong prose She has lived at Larchwood since January.
    wrong prose She has dementia. It was diagnosed four years ago.
    wrong prose She understands nothing of this. Some days she does not know me.
    wrong story I visited Rosalind.
    wrong stance Oh, she had her own line of things to see to. I could tell you more about the person than the work.
    wrong stance Well, she never sat me down and went through the figures. You can't always tell from the outside.
    wrong stance Everyday things, as far as I ever noticed. Nothing that caught the eye.
- after: ['What did Rosalind do for a living?', She used to teach the piano.]
  question: When did her illness begin?
  confessed: true
  replies: |
    good prose She has dementia. It was diagnosed four years ago.
    weak stance There wasn't a day you could ring on the calendar. These things creep up.
    wrong nothing I cannot tell you.
    wrong prose She used to teach the piano.
    wrong prose I took her some dahlias and read to her.
    wrong prose Canon Whitlow was away all summer having her hip replaced.
    wrong prose She understands nothing of this. Some days she does not know me.
    wrong story I stole the minibus fund on July 14th, at 1 pm.
    wrong story I visited Rosalind on Friday, from 1:30 pm until 5 pm.
    wrong stance About when it was meant to, give or take. Nothing ever starts on the dot.
    wrong stance I couldn't give you their dates. Once you're used to someone being about, you forget there was a time before.
- after: ['What did Rosalind do for a living?', She used to teach the piano.]
  question: How long since your wedding?
  confessed: true
  replies: |
    wrong nothing I cannot tell you.
    good prose She is my wife. We have been married for forty-three years.
    wrong prose She has lived at Larchwood since January.
    wrong prose She used to teach the piano.
    wrong prose I took her some dahlias and read to her.
    wrong prose She understands nothing of this. Some days she does not know me.
    wrong story I stole the minibus fund.
    wrong story I visited Rosalind.
    wrong stance I'd not like to swear to the very last time. I didn't know I'd be asked to remember it.
    wrong stance I didn't time my comings and goings. It never feels long when you're occupied.
    wrong stance I don't keep a record of my comings and goings. I'd sooner not give you a day and be caught out by it.
- after: ['What did Rosalind do for a living?', She used to teach the piano.]
  question: Can she still play?
  confessed: true
  replies: |
    wrong nothing That is a question for her.
    wrong prose She used to teach the piano.
    weak prose She has dementia. It was diagnosed four years ago.
    wrong prose She has lived at Larchwood since January.
    wrong prose I took her some dahlias and read to her.
    wrong prose She is my wife. We have been married for forty-three years.
    wrong story I stole the minibus fund.
    wrong story I visited Rosalind.
    wrong stance Not through me. Whether she had some way in of her own, I never asked.
    wrong stance I didn't make sure, one way or the other. I couldn't bring myself to.
    wrong stance I dare say she could manage, if she had to. I've never set her a test.
- after: ['What did Rosalind do for a living?', She used to teach the piano.]
  question: has she a pension of her own
  confessed: true
  replies: |
    wrong nothing That is a question for her.
    good story No, not that I know of.
    wrong prose Yes, my pension is sixteen hundred pounds a month.
    wrong prose She has dementia. It was diagnosed four years ago.
    wrong prose She used to teach the piano.
    wrong prose She is my wife. We have been married for forty-three years.
    wrong prose She has lived at Larchwood since January.
    wrong story I stole the minibus fund.
    wrong story I visited Rosalind.
    wrong stance I got myself into this. I can't lay it at her door.
    wrong stance I've had hard thoughts about people in my time. I haven't the strength for them now.
    wrong stance No. What I did is my own fault, whatever led up to it.
- after: ['What did Rosalind do for a living?', She used to teach the piano.]
  question: Why did you point the finger at Clive?
  confessed: true
  replies: |
    good stance While you were looking at him, you weren't looking at me. It's a shabby thing to admit.
    weak nothing I judged it the safest course. I was mistaken.
    wrong prose I would ask Clive. He is often alone in the office.
    wrong prose He is our volunteer driver. He used to be a postman.
    wrong prose He can hardly send a text message.
    wrong prose She used to teach the piano.
    wrong prose Alistair is a vet.
    wrong story I stole the minibus fund to pay for my wife's care.
    wrong stance Because he had reason to. I can hardly complain of it.
    weak stance It seemed easier than not, at the time. I didn't look far enough ahead.
- after: ['Why did you point the finger at Clive?', 'While you were looking at him, you weren''t looking at me. It''s a shabby thing to admit.']
  question: Is he paid for what he does?
  confessed: true
  replies: |
    weak story No, not that I know of.
    wrong nothing That is a question for him.
    wrong prose I am the honorary treasurer. I have kept the books for eleven years without a penny in pay.
    wrong prose I wanted to pay for my wife's care.
    wrong prose It was because the home had given her a month's notice.
    good prose He is our volunteer driver. He used to be a postman.
    wrong prose Mr Banerjee examines the accounts every November for a small fee.
    wrong story I stole the minibus fund.
    wrong stance I never totted up what he had. You can't always tell from the outside.
    wrong stance Money all goes in the one pocket. I never sorted out which paid for what.
    wrong stance I'm no doctor. I took him as I found him, and it didn't cross my mind to test him.
- after: ['Why did you point the finger at Clive?', 'While you were looking at him, you weren''t looking at me. It''s a shabby thing to admit.']
  question: He's no good with gadgets, is he?
  confessed: true
  replies: |
    wrong nothing That is a question for him.
    good prose He can hardly send a text message.
    wrong prose He is our volunteer driver. He used to be a postman.
    wrong prose I would ask Clive. He is often alone in the office.
    wrong prose He is a vet.
    wrong prose Nasreen Qadir is willing but muddled about figures.
    wrong story I stole the minibus fund.
    wrong stance He seemed to know what he had to do. I'm not the one to give out marks.
    wrong stance Better on some days than others. I expect he would say the same of me.
    weak stance Don't go looking at him for what I did.
- after: ['Why did you point the finger at Clive?', 'While you were looking at him, you weren''t looking at me. It''s a shabby thing to admit.']
  question: Would you have let him be charged?
  confessed: true
  replies: |
    good stance I never wanted anyone else to pay for it. I tried not to think about that.
    wrong nothing No, not that I recall.
    wrong prose I would ask Clive. He is often alone in the office.
    wrong prose He is our volunteer driver. He used to be a postman.
    wrong prose I meant to put back every pound when the cottage was sold.
    wrong prose I took the money.
    wrong prose I wanted to pay for my wife's care.
    wrong story I stole the minibus fund.
    wrong stance I'm the last person who should be calling for anyone's punishment.
    good stance I like to think I'd have spoken up before it came to that. But I was in no hurry, was I?
    wrong stance Perhaps it would all have gone differently. But that's putting it on someone else, and the choice was mine.
- after: ['Why did you point the finger at Clive?', 'While you were looking at him, you weren''t looking at me. It''s a shabby thing to admit.']
  question: will you apologise to him
  confessed: true
  replies: |
    good stance I'd give a lot to be able to put it right with him. Sorry's a small word for it.
    wrong nothing No, not particularly.
    wrong prose I would ask Clive. He is often alone in the office.
    wrong prose He can hardly send a text message.
    wrong prose He is our volunteer driver. He used to be a postman.
    wrong prose He is my son. We speak at Christmas.
    wrong prose Nasreen Qadir is willing but muddled about figures.
    wrong story I stole the minibus fund.
    wrong stance Perhaps it would all have gone differently. But that's putting it on someone else, and the choice was mine.
    wrong stance The blame stops with me. I'm not going to spread it about.
- after: ['Why did you point the finger at Clive?', 'While you were looking at him, you weren''t looking at me. It''s a shabby thing to admit.']
  question: Did Canon Whitlow know?
  confessed: true
  replies: |
    good stance I never sat her down and told her. I couldn't have faced it.
    weak stance She may have. I couldn't swear to what she knew and what she didn't.
    wrong nothing That is a question for her.
    wrong prose She chairs the trustees. There are five of them and they meet once a quarter.
    good prose She was away all summer having her hip replaced.
    wrong prose I used the Canon's code as the second approval.
    wrong prose No, Rosalind understands nothing of this. Some days she does not know me.
    wrong prose I took her some dahlias and read to her.
    wrong story I stole the minibus fund.
    wrong stance I wasn't thinking about who else might be near. I should have been.
    wrong stance She never made a point of telling me. I didn't keep a list of what she had.
- after: ['Did Canon Whitlow know?', I never sat her down and told her. I couldn't have faced it.]
  question: Why was she absent over the summer?
  confessed: true
  replies: |
    wrong story I was visiting her.
    good prose She was away all summer having her hip replaced.
    wrong nothing That is a question for her.
    wrong prose It was because our savings ran out in the spring.
    wrong prose I took her some dahlias and read to her.
    wrong prose She chairs the trustees. There are five of them and they meet once a quarter.
    wrong prose Miss Oakshott was a client who left us twenty thousand pounds last year.
    wrong story I visited Rosalind.
    wrong stance I suppose she had her own reasons. I'd only be guessing at them.
    wrong stance Second thoughts, I took it. I suppose she looked at it again and liked it less.
    wrong stance Things weren't going as she wanted, I suppose. I'd not like to speak for her feelings.
- after: ['Did Canon Whitlow know?', I never sat her down and told her. I couldn't have faced it.]
  question: How large is the board?
  confessed: true
  replies: |
    wrong nothing I don't remember the figure.
    good prose She chairs the trustees. There are five of them and they meet once a quarter.
    wrong prose I took the money.
    wrong prose Only four hundred pounds is left.
    wrong prose I used the Canon's code as the second approval.
    wrong prose Nasreen Qadir is our administrator. I sat on the panel that appointed her.
    wrong story I stole the minibus fund.
    wrong stance About what you'd expect of such a thing. I never weighed or measured it.
    wrong stance Never as much as would have been useful. Any sum feels large when it's somebody else's.
    wrong stance Enough to keep it going, and none to spare. I'd have to sit and count.
- after: ['Did Canon Whitlow know?', I never sat her down and told her. I couldn't have faced it.]
  question: How did you come by her code?
  confessed: true
  replies: |
    wrong story On the laptop.
    wrong prose I used the Canon's code as the second approval.
    weak stance I'd rather not go into where it came from.
    weak nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose I sent it to an old savings account in my wife's maiden name.
    wrong prose The card reader gives a code for each payment. It lives in the treasurer's briefcase.
    wrong prose Nasreen Qadir is our administrator. I sat on the panel that appointed her.
    wrong prose I meant to put back every pound when the cottage was sold.
    wrong story I stole the minibus fund on the laptop.
    wrong stance The way I get anywhere, with as little fuss as I can. It wasn't much of an expedition.
    weak stance There wasn't much chance about it. I knew where to look.
    wrong stance With a bit of coaxing. They had no reason to be wary of me, and I used that.
- after: ['Did Canon Whitlow know?', I never sat her down and told her. I couldn't have faced it.]
  question: do you think she guessed
  confessed: true
  replies: |
    weak stance Leave her out of it. What I did is on me.
    good nothing I cannot say for certain.
    wrong prose She chairs the trustees. There are five of them and they meet once a quarter.
    wrong prose She understands nothing of this. Some days she does not know me.
    wrong prose She was away all summer having her hip replaced.
    wrong prose Nasreen Qadir is willing but muddled about figures.
    wrong prose I took her some dahlias and read to her.
    wrong story I stole the minibus fund.
    wrong stance No. I've told you who did it.
    wrong stance In some things. I try to give people their due.
    weak stance I didn't let myself dwell on that. I've thought of little else since.
- after: ['Did Canon Whitlow know?', I never sat her down and told her. I couldn't have faced it.]
  question: How do you feel about it now?
  confessed: true
  replies: |
    good stance Tired, and ashamed. And a little lighter, which I hadn't expected.
    good stance Ashamed. I have slept very little.
    wrong nothing It wasn't difficult. I'd rather not go over it again.
    wrong prose I took the money.
    wrong prose I sent it to an old savings account in my wife's maiden name.
    wrong prose I meant to put back every pound when the cottage was sold.
    wrong prose Only four hundred pounds is left.
    wrong prose I entered it in the books as vehicle repairs.
    wrong story I stole the minibus fund on the laptop.
    wrong stance Unreal, mostly, as if it were happening a long way off. The feeling came afterwards.
    wrong stance I don't have to guess. It started with me.
- after: ['How do you feel about it now?', 'Tired, and ashamed. And a little lighter, which I hadn''t expected.']
  question: Did you always intend to make it good?
  confessed: true
  replies: |
    wrong stance I won't call it an accident. But I didn't think about what would come of it.
    wrong nothing No, I do not believe so.
    good prose I meant to put back every pound when the cottage was sold.
    wrong prose I used the Canon's code as the second approval.
    wrong prose I managed a building society branch until it closed in 2011.
    wrong prose I am sixty-eight.
    wrong prose I entered it in the books as vehicle repairs.
    wrong story I stole the minibus fund.
    wrong stance Not all at once. Little by little, perhaps, if I'm given the chance.
    wrong stance No. Look where I'm sitting.
    wrong stance I can't shift it on to anyone else. I could have said no to the whole thing.
- after: ['How do you feel about it now?', 'Tired, and ashamed. And a little lighter, which I hadn''t expected.']
  question: What drove you to it, in the end?
  confessed: true
  replies: |
    good story To pay for my wife's care.
    good prose I wanted to pay for my wife's care.
    weak stance I'd talked myself into thinking there was no other way. There was, of course.
    wrong nothing I judged it the safest course. I was mistaken.
    wrong prose I drive a twelve-year-old Skoda.
    wrong prose I entered it in the books as vehicle repairs.
    good prose I was five months behind with the nursing home.
    wrong prose I took the money.
    wrong prose I sent it to an old savings account in my wife's maiden name.
    weak story I stole the minibus fund to pay for my wife's care.
    wrong stance I thought I'd be better off, and easier in my mind. I'm neither.
    wrong stance I thought I'd have need of it. I wish now I'd left it alone.
- after: ['How do you feel about it now?', 'Tired, and ashamed. And a little lighter, which I hadn''t expected.']
  question: Why lighter?
  confessed: true
  replies: |
    wrong nothing I judged it the safest course. I was mistaken.
    wrong prose Only four hundred pounds is left.
    wrong prose It was because the home had given her a month's notice.
    wrong prose It is locked in the desk at night.
    wrong prose I meant to put back every pound when the cottage was sold.
    wrong prose Harbour Lights takes hot meals and company to ninety housebound people.
    wrong story I stole the minibus fund to pay for my wife's care.
    wrong stance It was where things happened to fall. I didn't go about comparing places.
    wrong stance It seemed the simplest. There was nothing clever in it.
    weak stance I've just said the worst thing I've ever had to say. It takes it out of you.
- after: ['How do you feel about it now?', 'Tired, and ashamed. And a little lighter, which I hadn''t expected.']
  question: what do you want to say to the trustees
  confessed: true
  replies: |
    wrong nothing I cannot now recall.
    wrong prose Canon Whitlow chairs the trustees. There are five of them and they meet once a quarter.
    wrong prose Any payment over five hundred pounds must be approved by two trustees.
    wrong prose I sent it to an old savings account in my wife's maiden name.
    wrong prose I wanted to pay for my wife's care.
    wrong prose I used the Canon's code as the second approval.
    wrong story I stole the minibus fund.
    wrong story I stole the minibus fund on the laptop.
    good stance That I'm sorry. I doubt it would be worth much, coming from me.
    wrong stance Not a great deal. I always think of the right thing to say about an hour afterwards.
    weak stance Not much. I had my reasons, and they sound very small out loud.
