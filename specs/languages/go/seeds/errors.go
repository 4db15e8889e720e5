package main

import (
	"errors"
	"fmt"
)

func main() {
	err := errors.New(fmt.Sprintf("code %d", 2))
	fmt.Println(err, errors.Unwrap(err))
}
// ---
package main

import (
	"errors"
	"fmt"
)

func main() {
	err := fmt.Errorf("failed")
	fmt.Println(err, errors.Unwrap(err))
}
// ---
package main

import (
	"errors"
	"fmt"
)

func main() {
	cause := errors.New("cause")
	fmt.Println(fmt.Errorf("failed: %v", cause))
}
// ---
package main

import (
	"errors"
	"fmt"
	"io"
)

func main() {
	err := errors.New("other")
	if err != io.ErrShortWrite {
		fmt.Println(err)
	}
}
// ---
package main

import (
	"errors"
	"fmt"
	"strconv"
)

func main() {
	_, err := strconv.Atoi("x")
	if failure, ok := err.(*strconv.NumError); ok {
		fmt.Println(failure.Num, errors.Unwrap(err))
	}
}
// ---
package main

import (
	"errors"
	"fmt"
	"strconv"
)

func main() {
	_, err := strconv.Atoi("x")
	var failure *strconv.NumError
	if errors.As(err, &failure) {
		fmt.Println(failure.Num)
	}
}
// ---
package main

import (
	"fmt"
	"strconv"
)

func main() {
	if _, err := strconv.Atoi("x"); err != nil {
		fmt.Println(err)
	}
}
// ---
package main

import (
	"errors"
	"fmt"
	"strings"
)

func main() {
	reason := strings.ToLower("Failed")
	fmt.Println(fmt.Errorf(reason), errors.ErrUnsupported)
}
