# The first pronoun or determiner that a wording may have, for each kind of doer in a question.
doers:
  you: [you, u]
  someone: [anyone, anybody, someone, somebody, nobody, everyone, people]
  person: [he, she, they, the, your, his, her, their, a]
  thing: [it, that, this, there, anything, they, the, your, his, her, their, a, any]

# A phrase that ends with one of these is matched as "the money".
sums: [hundred, thousand, million, grand, quid, pound, euro, dollar, cash]

# A set phrase is matched without the fillers, and with each of these words as the first of its row.
fillers: [so, and, but, then, well, now, ever, really, actually, honestly, just, please, at, all, sir, madam]
alike:
  - [it, this, that]
  - [he, she]
  - [him, her, them]
