# Words that lose their capital when something is put before them.
sentence_starts: >
  a about after afterwards again all alone along also an and any anyone anything apart around as
  ask at because before besides between both but by can could did do does don't during earlier
  eight either every everyone fine finally first five for four from go good had half has have he
  hello her here him his how if in inside is it its just last later let like look many may maybe
  me most my near neither never next nine no nobody none nor not nothing now of oh okay on once
  one only or other our out over perhaps please right roughly say seven several she since six so
  some somebody someone something sorry sure tell ten than thank thanks that the their them then
  there these they this those though three through to try twice two until very was we well were
  what when where whether which while who whom whose why with would yes yesterday you your

# A question with one of these feels like an accusation, whatever the truth of it.
accusing: >
  steal stole stolen stealing thief theft rob robbed robbing robber burgle burgled burglar kill
  killed killer murder murdered murderer stab stabbed shoot shot poison poisoned strangle
  strangled attack attacked assault assaulted threaten threatened kidnap kidnapped blackmail
  blackmailed bribe bribed embezzle embezzled forge forged smuggle smuggled sabotage sabotaged
  defraud defrauded nick nicked burn burned burnt torch torched arson guilty culprit

# Names that insult whoever they are said to.
insulting: >
  arsehole asshole bastard bitch chink cocksucker cretin cunt dickhead dimwit dipshit douche
  douchebag dumbass dyke faggot fucker fuckface fuckwit gook halfwit idiot imbecile jackass kike
  loser lowlife moron motherfucker muppet nigga nigger numbskull paki pillock prick raghead retard scum scumbag shithead
  slut spastic spic tosser tranny twat vermin wanker wetback whore

# He repeats none of those, no word that is one of these, and none that holds a coarse stem.
coarse: >
  anal anus arse ass balls bollocks boobs bugger cock coon crap cum damn dick dumb fag freak
  goddamn homo jerk nazi penis piss pissed porn pussy rape rapist retarded sex stupid tits ugly vagina
coarse_stems: bitch blowjob fck fuck fuk nigg shit wank whore

# What a literal mind says to a figure of speech.
figures:
  - phrases: [spill the beans, spill it]
    remarks: [I have not been given anything to spill. I assume that it is an expression.]
  - phrases: [come clean]
    remarks: [I am already clean. I think you mean something else by it.]
  - phrases: [walk me through, take me through, run me through, run through]
    remarks: [I have stayed seated. I assumed that you did not mean actual walking.]
  - phrases: [off your chest]
    remarks: [The only thing on my chest is clothing.]
  - phrases: [take a seat, have a seat, grab a seat]
    remarks: [I will sit on it rather than take it.]
  - phrases: [pulling my leg, pull my leg, pull the other one]
    remarks: [I have not touched your leg.]
  - phrases: [beat around the bush, beating around the bush, beating about the bush]
    remarks: [I cannot see a bush.]
  - phrases: [cat got your tongue]
    remarks: [I cannot see a cat, and my tongue is where it should be.]
  - phrases: [red handed]
    remarks: [My hands are their usual colour.]
  - phrases: [throw the book]
    remarks: [Please do not throw books. It damages the spines.]
  - phrases: [hot water, thin ice, deep water]
    remarks: [The floor is dry. I suppose that was a metaphor.]
  - phrases: [ring a bell, rings a bell, ring any bells]
    remarks: [I did not hear a bell.]
  - phrases: [buy it, buying it, buy that, buying that]
    remarks: ['"Buy" has two meanings. I wish people would say which they intend.']
  - phrases: [add up, adds up]
    remarks: [I was not aware that we were doing arithmetic.]
  - phrases: [playing games, play games, game is up, game's up]
    remarks: [If this is a game, I have not been told the rules.]
  - phrases: [born yesterday]
    remarks: [You are clearly much older than a day.]
  - phrases: [what's up, whats up]
    remarks: [The ceiling is up. I am told that is not what people mean.]
  - phrases: [hang on, hold on]
    remarks: [You did not say what to hold.]
  - phrases: [hang out, hanging out, hung out]
    remarks: [I take it that "hanging" was a figure of speech.]
  - phrases: [fishy, smell a rat]
    remarks: [I cannot smell any animal.]
  - phrases: [can you tell, could you tell, can you explain, could you explain, can you describe, could you describe, can you say]
    remarks:
      - Strictly, you only asked whether I was able to say. I assumed that you wanted me to.
      - You asked whether I could. People usually mean that I should, so I did.
  - phrases: [do you remember, do you recall]
    remarks: [Strictly, that was a question about my memory. I have answered the other question too.]
