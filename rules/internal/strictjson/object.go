package strictjson

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/muster/muster/rules/internal/suggest"
)

// shape is what a struct's tags say, by field index. It holds up to 64 fields.
type shape struct {
	names    []string
	minimums map[int]int64
	required uint64
}

var shapes sync.Map // reflect.Type to *shape

func shapeOf(t reflect.Type) *shape {
	cached, _ := shapes.Load(t)
	if s, ok := cached.(*shape); ok {
		return s
	}
	s := &shape{minimums: map[int]int64{}}
	for i := range t.NumField() {
		tag := t.Field(i).Tag
		name, flags, _ := strings.Cut(tag.Get("json"), ",")
		s.names = append(s.names, name)
		if !strings.HasPrefix(flags, "omit") {
			s.required |= 1 << i
		}
		if minimum, err := strconv.ParseInt(tag.Get("minimum"), 10, 64); err == nil {
			s.minimums[i] = minimum
		}
	}
	shapes.Store(t, s)
	return s
}

func (d *decoder) object(v reflect.Value) *Fault {
	start, s := d.at, shapeOf(v.Type())
	var seen uint64
	for i := 0; d.more(i); i++ {
		keyAt := d.at
		name := d.key()
		field := slices.Index(s.names, name)
		if field < 0 {
			return &Fault{Path: Step(name), Offset: keyAt, Message: fmt.Sprintf("there is no field %.40q%s", name, suggest.Hint(name, s.names))}
		}
		if seen&(1<<field) != 0 {
			return repeated(name, keyAt)
		}
		seen |= 1 << field
		if fault := d.field(v.Field(field), s, field); fault != nil {
			return fault.under("." + name)
		}
	}
	for field, name := range s.names {
		if s.required&^seen&(1<<field) != 0 && !slices.Contains(d.waived, name) {
			return &Fault{Path: "." + name, Offset: start, Message: fmt.Sprintf("%q is missing", name)}
		}
	}
	return nil
}

// field reads one field's value. For an optional field, null means absent.
func (d *decoder) field(v reflect.Value, s *shape, field int) *Fault {
	if d.peek() == 'n' && s.required&(1<<field) == 0 {
		d.skip()
		return nil
	}
	start := d.at
	if fault := d.value(v); fault != nil {
		return fault
	}
	if minimum, ok := s.minimums[field]; ok && v.Int() < minimum {
		return &Fault{Offset: start, Message: fmt.Sprintf("must be at least %d, not %d", minimum, v.Int())}
	}
	return nil
}
