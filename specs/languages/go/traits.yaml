name: Go
wellKnown: ""
printedForm: '^\b\B'
typeErrors: '^\b\B'
nodes: { comment: { kind: comment }, content: { kind: comment }, import: { kind: comment }, operation: { kind: comment }, call: { kind: comment }, effect: { kind: comment }, member: { kind: comment } }
traits: []
showing: []
