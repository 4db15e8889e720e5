package main

import "fmt"

// Greeting is what the program prints
const Greeting = "hello"

func main() {

	// say the the greeting, wich is definately short
	fmt.Println(Greeting)

}
// ---
package main

import "fmt"

func double(value int) int {
	result := value * 2
	fmt.Println("doubled")
	return result
}

func main() {
	total := double(2)
	if total > 1 {
		total++
	}
	fmt.Println(total) // nolint:errcheck
}
