# Words that lose their capital when something is put before them.
sentence_starts: >
  a about according actually afraid after afterwards again alas all alone along also although
  always an and another any anybody anyone anything anyway apart around as ask at back because
  before believe besides between both but by call can check could damn did do does don't doubt
  during earlier eight either eleven enough even every everyone fair fifty finally fine first five
  for forget forgive forty four from get give glad go good guess had half hardly has have having
  he hello her here hi him his hm how if in inside is it its just keep last later leave let like
  listen look make many may maybe me more most much my name near neither never next nice nine no
  nobody none nor not nothing now nowhere oddly of off oh ok okay on once one only or other our
  out over perhaps please plenty put quite rather really right roughly say seven several she short
  show since six so some somebody someone something sometimes somewhere sorry speaking still stop
  such sure take talk tell ten than thank thanks that the their them then there these they think
  thirty this those though threats three through throughout till to too try twelve twenty twice
  two under understood unless until up very was we well were what whatever when whenever where
  whether which while who whoever whom whose why with within without would yes yesterday yet you
  your

# These tell no item, claim or sentence from another.
empty: >
  a an the this that these those of in on at to from by for with about as and or but so if then
  i me my we us our you your yours he him his she her they them their it its s t ve re ll d m
  is are was were be been being am do does did have has had got get not no
  what when where which who why how here there now just also too very all any some out up
  say says said tell told see saw seen show shows showed find found catch caught look take explain
  according present confront prove put make think please something someone somebody
  claim check whether really actually pm witness witnesses

# A question on what he has said of himself may add these.
liking: like love enjoy prefer favourite fond fan mention mean kind sort again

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

# How a formal voice says these. "It's" and "I'd" are left alone, since each has two meanings.
long_forms: {i'm: I am, i've: I have, i'll: I will, you're: you are, you've: you have,
  you'll: you will, we're: we are, we've: we have, we'll: we will, they're: they are,
  can't: cannot, won't: will not, don't: do not, doesn't: does not, didn't: did not,
  isn't: is not, aren't: are not, wasn't: was not, weren't: were not, haven't: have not,
  hasn't: has not, hadn't: had not, couldn't: could not, wouldn't: would not}
