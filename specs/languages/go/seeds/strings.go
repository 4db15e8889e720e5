package main

import (
	"fmt"
	"strings"
)

func main() {
	text := "a,b"
	fmt.Println(strings.Index(text, ",") != -1)
}
// ---
package main

import (
	"fmt"
	"strings"
)

func main() {
	text := "a,b"
	if strings.IndexAny(text, ",;") >= 0 {
		fmt.Println("list")
	}
}
// ---
package main

import (
	"bytes"
	"fmt"
)

func main() {
	left, right := []byte("a"), []byte("b")
	fmt.Println(bytes.Compare(left, right) == 0)
}
// ---
package main

import (
	"fmt"
	"strings"
)

func main() {
	left, right := "a", "b"
	fmt.Println(strings.Compare(left, right) == 0, strings.ToUpper(left))
}
// ---
package main

import (
	"fmt"
	"strings"
)

func main() {
	left, right := "Go", "GO"
	fmt.Println(strings.ToLower(left) == strings.ToLower(right))
}
// ---
package main

import (
	"fmt"
	"strings"
)

func main() {
	text := "a-b-c"
	fmt.Println(strings.Replace(text, "-", "+", -1))
}
// ---
package main

import (
	"fmt"
	"strings"
)

func main() {
	text := "a,b"
	fmt.Println(strings.SplitN(text, ",", -1))
}
// ---
package main

import (
	"fmt"
	"strings"
)

func main() {
	text := "a,b"
	for _, part := range strings.Split(text, ",") {
		fmt.Println(part)
	}
}
// ---
package main

import (
	"fmt"
	"strings"
)

func main() {
	text := "key=value"
	if strings.HasPrefix(text, "key") {
		fmt.Println(strings.TrimPrefix(text, "key"))
	}
}
// ---
package main

import (
	"fmt"
	"strings"
)

func main() {
	text := "key=value"
	at := strings.Index(text, "=")
	if at >= 0 {
		fmt.Println(text[:at], text[at+1:])
	}
}
// ---
package main

import (
	"fmt"
	"strings"
)

func main() {
	joined := "<"
	for _, part := range []string{"a", "b"} {
		joined += part
	}
	fmt.Println(joined, strings.ToUpper("end"))
}
// ---
package main

import (
	"fmt"
	"strings"
)

func main() {
	first, second := "a", "b"
	fmt.Println(strings.Join([]string{first, second}, "-"), strings.ToUpper(first))
}
// ---
package main

import (
	"bytes"
	"fmt"
)

func main() {
	var buffer bytes.Buffer
	buffer.WriteString("text")
	fmt.Println(string(buffer.Bytes()))
}
// ---
package main

import (
	"fmt"
	"strings"
)

func main() {
	var builder strings.Builder
	text := "text"
	builder.Write([]byte(text))
	fmt.Println(builder.String())
}
// ---
package main

import (
	"fmt"
	"io"
	"strings"
)

func main() {
	var builder strings.Builder
	io.WriteString(&builder, "text")
	fmt.Println(builder.String(), io.EOF)
}
// ---
package main

import "fmt"

func main() {
	target, text := make([]byte, 2), "ab"
	copy(target, []byte(text))
	fmt.Println(target, string(target) == "")
}
// ---
package main

import (
	"fmt"
	"os"
	"path/filepath"
)

func main() {
	folder, name := "docs", "a.txt"
	fmt.Println(folder+string(os.PathSeparator)+name, filepath.Ext(name), len(os.Args))
}
// ---
package main

import "fmt"

func main() {
	fmt.Println("a​b")
}
