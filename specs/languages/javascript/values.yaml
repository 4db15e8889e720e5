lists:
  sample: ["0", "2", "-1.5", '""', '"ab"', "null", "undefined", "true", "[]", "[1, 2]", "{ a: 1 }", "NaN"]
helpers:
  loud: |
    function loud(value) {
      console.log("evaluated", value);
      return value;
    }
reductions:
  - { at: block, become: "{}" }
