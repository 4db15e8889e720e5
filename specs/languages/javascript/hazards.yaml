- id: side-effect
  about: An operand has a side effect, so dropping, repeating or reordering it shows.
  steps:
    - { at: operand, become: ["loud(@{it})", "@{sample}"] }
