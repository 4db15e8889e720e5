package main

import (
	"fmt"
	"time"
)

func main() {
	start := time.Unix(0, 0)
	fmt.Println(time.Now().Sub(start) > 0)
}
// ---
package main

import (
	"fmt"
	"time"
)

func main() {
	end := time.Unix(0, 0)
	fmt.Println(end.Sub(time.Now()) < 0)
}
// ---
package main

import (
	"fmt"
	"time"
)

func main() {
	first, second := time.Unix(1, 0), time.Unix(2, 0)
	fmt.Println(first == second)
}
// ---
package main

import (
	"fmt"
	"time"
)

func main() {
	moment := time.Unix(5, 0)
	fmt.Println(moment.UnixNano() / 1000)
}
// ---
package main

import (
	"fmt"
	"time"
)

func main() {
	fmt.Println(time.Unix(0, 0).UTC().Format("2006-02-01"))
}
// ---
package main

import (
	"fmt"
	"time"
)

func main() {
	select {
	case <-time.After(time.Millisecond):
	}
	fmt.Println("waited")
}
// ---
package main

import (
	"fmt"
	"math"
)

func main() {
	side := 1.5
	fmt.Println(math.Pow(side, 2), math.Pi)
}
// ---
package main

import (
	"fmt"
	"io"
	"strings"
)

func main() {
	reader := strings.NewReader("abc")
	fmt.Println(reader.Seek(io.SeekStart, 0))
}
// ---
package main

import (
	"fmt"
	"os"
)

func main() {
	fmt.Println(os.FileMode(644).IsDir())
}
