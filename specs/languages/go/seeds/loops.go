package main

import "fmt"

func main() {
	count := 3
	for i := 0; i < count; i++ {
		fmt.Println(i)
	}
}
// ---
package main

import "fmt"

func main() {
	items := []int{4, 5, 6}
	for i := 0; i < len(items); i++ {
		fmt.Println(items[i])
	}
}
// ---
package main

import "fmt"

func main() {
	items := []int{4, 5, 6}
	for i := len(items) - 1; i >= 0; i-- {
		fmt.Println(items[i])
	}
}
// ---
package main

import "fmt"

func main() {
	items := []int{4, 5}
	for i, _ := range items {
		fmt.Println(i)
	}
}
// ---
package main

import "fmt"

func main() {
	for _, item := range []int{4, 5} {
		item := item
		defer func() { fmt.Println(item) }()
	}
}
// ---
package main

import "fmt"

func main() {
	step := 0
	for {
		if step >= 3 {
			break
		}
		step++
	}
	fmt.Println(step)
}
// ---
package main

import (
	"fmt"
	"sync"
)

func main() {
	var group sync.WaitGroup
	total := 0
	group.Add(1)
	go func() {
		defer group.Done()
		total += 2
	}()
	group.Wait()
	fmt.Println(total)
}
// ---
package main

import "fmt"

func main() {
	done := make(chan int, 1)
	done <- 1
	for {
		select {
		case value := <-done:
			fmt.Println(value)
			return
		default:
		}
	}
}
