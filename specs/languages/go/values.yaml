lists:
  edgeNumber: ["0", "1", "-1", "2", "100", "0.5", "0x10", "'a'", "math.NaN()", "math.Copysign(0, -1)"]
  edgeString: ['""', '"%"', '"%d"', '"é"', '"ſ"', '"\xff"', '"a,,b"', '"/"', '"../a"', '`a\b"`']
  numberType: [int8, uint8, uint, int64, float32, float64, time.Duration]
  comparison: ["==", "!=", "<", "<=", ">", ">="]

helpers:
  logged: |
    func logged[T any](operand T) T {
    	fmt.Println("evaluated")
    	return operand
    }
  tick: |
    var ticks int

    func tick() int {
    	ticks++
    	return ticks
    }
  shown: |
    func shown[T any](operand T) T {
    	fmt.Printf("%T %#v\n", operand, operand)
    	return operand
    }
  stdbytes: import stdbytes "bytes"
  stderrors: import stderrors "errors"
  stdfmt: import stdfmt "fmt"
  stdsort: import stdsort "sort"
  stdstrings: import stdstrings "strings"
  stdtime: import stdtime "time"
  Text: type Text string
  Count: type Count int
  Flag: type Flag bool
  Label: |
    type Label string

    func (Label) String() string { return "label" }
  Fault: |
    type Fault string

    func (Fault) Error() string  { return "error" }
    func (Fault) String() string { return "string" }

reductions:
  - { at: body, text: '^\{\s*\S[^]*\}$', become: "{}" }
  - { at: { kind: literal_value }, text: '^\{[^]+\}$', become: "{}" }
