package main

import "fmt"

func main() {
	ready := true
	if ready == true {
		fmt.Println("ready")
	}
}
// ---
package main

import "fmt"

func main() {
	done := false
	fmt.Println(done != true)
}
// ---
package main

import "fmt"

func main() {
	low, high := 1.5, 2.5
	if !(low < high && high < 9) {
		fmt.Println("outside")
	}
	fmt.Println(low)
}
// ---
package main

import "fmt"

func main() {
	open := true
	if !!open {
		fmt.Println("open")
	}
}
// ---
package main

import "fmt"

func main() {
	count := 3
	if 3 == count {
		fmt.Println("three")
	}
}
// ---
package main

import "fmt"

func main() {
	code := 2
	switch {
	case code == 1:
		fmt.Println("one")
	case code == 2 || code == 3:
		fmt.Println("few")
	}
}
// ---
package main

import "fmt"

func main() {
	for _, code := range []int{1, 2, 3} {
		if code == 1 {
			fmt.Println("one")
		} else if code == 2 {
			fmt.Println("two")
		} else {
			fmt.Println("many")
		}
	}
}
// ---
package main

import "fmt"

func main() {
	size := 4
	large := false
	if size > 3 {
		large = true
	}
	fmt.Println(large)
}
// ---
package main

import "fmt"

func main() {
	a, b := 3, 5
	least := a
	if b < least {
		least = b
	}
	fmt.Println(least)
}
// ---
package main

import "fmt"

func main() {
	a, b := 3, 5
	var most int
	if a > b {
		most = a
	} else {
		most = b
	}
	fmt.Println(most)
}
// ---
package main

import "fmt"

func main() {
	var item any = 4
	switch item.(type) {
	case int:
		fmt.Println(item.(int) + 1)
	case string:
		fmt.Println(item.(string))
	}
}
