package main

import "fmt"

func main() {
	var total int
	total = 3
	fmt.Println(total)
}
// ---
package main

import "fmt"

func main() {
	var item interface{} = 1
	fmt.Println(item)
}
// ---
package main

import "fmt"

func main() {
	type Point struct{ X, Y int }
	type Size struct{ X, Y int }
	point := Point{1, 2}
	fmt.Println(Size{X: point.X, Y: point.Y})
}
// ---
package main

import "fmt"

func main() {
	type Base struct{ ID int }
	type User struct{ Base }
	user := User{Base{7}}
	fmt.Println(user.Base.ID)
}
// ---
package main

import "fmt"

func main() {
	type Row struct {
		Open bool
		Size int64
		Done bool
	}
	fmt.Println(Row{Size: 2}.Size)
}
// ---
package main

import "fmt"

func main() {
	type Row struct {
		Name string `yaml:"name" json:"name"`
		Size int    `json:"size,omitempty" yaml:"size"`
	}
	fmt.Println(Row{"a", 1})
}
// ---
package main

import "fmt"

func main() {
	type Level int
	const (
		Low  Level = 1
		High       = 2
	)
	fmt.Println(Low, High)
}
// ---
package main

import "fmt"

func pointer(value int) *int { return &value }

func main() {
	fmt.Println(*pointer(3))
}
// ---
package main

import "fmt"

func split(total int) (half, rest int) {
	half = total / 2
	rest = total - half
	return rest, half
	fmt.Println("done")
	return
}

func main() {
	fmt.Println(split(5))
}
// ---
package main

import "fmt"

func main() {
	count := 1
	count = count
	fmt.Println(count)
}
// ---
package main

import (
	"fmt"
	"unicode"
)

func main() {
	fmt.Println(unicode.Range16{1, 9, 2})
}
// ---
package main

import (
	"fmt"
	"sync/atomic"
)

func main() {
	var hits int32
	atomic.AddInt32(&hits, 2)
	fmt.Println(atomic.LoadInt32(&hits))
}
// ---
package main

import (
	"fmt"
	"reflect"
)

func main() {
	fmt.Println(reflect.TypeOf(uint8(0)))
}
// ---
package main

import (
	"fmt"
	"reflect"
)

func main() {
	kind := reflect.TypeOf(struct{ A, B int }{})
	for i := 0; i < kind.NumField(); i++ {
		fmt.Println(kind.Field(i).Name)
	}
}
// ---
package main

import (
	"fmt"
	"unsafe"
)

func main() {
	pair := [2]byte{1, 2}
	start := unsafe.Pointer(&pair)
	fmt.Println(*(*byte)(unsafe.Pointer(uintptr(start) + 1)))
}
