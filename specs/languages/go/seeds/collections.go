package main

import "fmt"

func main() {
	source := []int{1, 2, 3}
	target := make([]int, 3)
	for i, item := range source {
		target[i] = item
	}
	fmt.Println(target)
}
// ---
package main

import "fmt"

func main() {
	all, more := []int{1}, []int{2, 3}
	for _, item := range more {
		all = append(all, item)
	}
	fmt.Println(all)
}
// ---
package main

import "fmt"

func main() {
	items := []int{1, 2, 3}
	fmt.Println(items[1:len(items)])
}
// ---
package main

import "fmt"

func main() {
	items := []int{1, 2, 3}
	fmt.Println(items[:])
}
// ---
package main

import "fmt"

func main() {
	items := []int{1, 2, 3, 4}
	count, offset := 2, 1
	for i := 0; i < count; i++ {
		items[i] = items[offset+i]
	}
	fmt.Println(items)
}
// ---
package main

import "fmt"

func main() {
	ages := map[string]int{"ann": 3}
	if _, ok := ages["ann"]; ok {
		delete(ages, "ann")
	}
	fmt.Println(ages)
}
// ---
package main

import "fmt"

func main() {
	counts := map[string]int{"a": 1}
	key := "b"
	if _, ok := counts[key]; ok {
		counts[key] += 2
	} else {
		counts[key] = 2
	}
	fmt.Println(counts)
}
// ---
package main

import "fmt"

func main() {
	source := map[string]int{"a": 1, "b": 2}
	target := map[string]int{"c": 3}
	for key, value := range source {
		target[key] = value
	}
	fmt.Println(target)
}
// ---
package main

import "fmt"

func has(items []int, wanted int) bool {
	for _, item := range items {
		if item == wanted {
			return true
		}
	}
	return false
}

func main() {
	fmt.Println(has([]int{1, 2}, 2))
}
// ---
package main

import "fmt"

func main() {
	items, limit := []int{1, 5}, 2
	found := false
	for _, item := range items {
		if item > limit {
			found = true
			break
		}
	}
	fmt.Println(found)
}
// ---
package main

import (
	"fmt"
	"sort"
)

func main() {
	items := []int{3, 1, 2}
	sort.Slice(items, func(i, j int) bool { return items[i] < items[j] })
	fmt.Println(items, sort.IntsAreSorted(items))
}
// ---
package main

import (
	"fmt"
	"sort"
)

func main() {
	names := []string{"a", "b"}
	names = sort.StringSlice(names)
	fmt.Println(names)
}
// ---
package main

import (
	"bytes"
	"fmt"
)

func main() {
	fmt.Println(bytes.Repeat([]byte{0}, 3), bytes.MinRead)
}
