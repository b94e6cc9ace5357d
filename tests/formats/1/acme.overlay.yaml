format: 1
dialect: acme
enums:
  Retired: {drop: [cases], cases: {new: 0}}
ops:
  add: {traits: [Commutative]}
  round: {drop: [rules], rules: [{that: width($result) <= 32, else: the overlay's limit is 32 bits}]}
