package main

import "fmt"

func main() {
	name := "ann"
	fmt.Println(fmt.Sprintf("%s", name))
}
// ---
package main

import (
	"fmt"
	"strconv"
)

func main() {
	count := 42
	fmt.Println(fmt.Sprintf("%d", count), strconv.Quote("n"))
}
// ---
package main

import "fmt"

func main() {
	name := "ann"
	fmt.Println(fmt.Sprintf("dear %s", name))
}
// ---
package main

import "fmt"

func main() {
	fmt.Println(fmt.Sprint("plain"))
}
// ---
package main

import (
	"fmt"
	"time"
)

func main() {
	wait := 2 * time.Second
	fmt.Println(fmt.Sprintf("%s", wait))
}
// ---
package main

import "fmt"

func main() {
	count := 2
	fmt.Println([]byte(fmt.Sprintf("n=%d", count)))
}
// ---
package main

import (
	"fmt"
	"strings"
)

func main() {
	var builder strings.Builder
	builder.WriteString(fmt.Sprintf("n=%d", 2))
	fmt.Println(builder.String())
}
// ---
package main

import (
	"fmt"
	"os"
)

func main() {
	os.Stdout.Write([]byte(fmt.Sprintf("n=%d\n", 2)))
}
// ---
package main

import (
	"fmt"
	"strings"
)

func main() {
	message := strings.ToUpper("hello")
	fmt.Printf(message)
}
// ---
package main

import (
	"fmt"
	"io"
)

func main() {
	data := []byte{}
	fmt.Println(len(data))
	fmt.Fprint(io.Discard, data)
}
