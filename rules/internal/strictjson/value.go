package strictjson

import (
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"strconv"
)

// decoder fills Go values. A fault's path is built as the fault travels up, so
// that a sound document pays nothing for it.
type decoder struct {
	cursor
	maxItems int
	waived   []string
}

func (d *decoder) value(v reflect.Value) *Fault {
	first := d.peek()
	start := d.at
	if v.Kind() == reflect.Pointer {
		v.Set(reflect.New(v.Type().Elem()))
		v = v.Elem()
	}
	if custom, ok := reflect.TypeAssert[json.Unmarshaler](v.Addr()); ok {
		if err := custom.UnmarshalJSON(d.skip()); err != nil {
			return &Fault{Offset: start, Message: err.Error()}
		}
		return nil
	}

	switch kind := v.Kind(); {
	case kind == reflect.Struct && first == '{':
		return d.object(v)
	case kind == reflect.Map && first == '{':
		return d.entries(v)
	case kind == reflect.Slice && first == '[':
		return d.list(v)
	case kind == reflect.String && first == '"':
		v.SetString(d.key())
	case kind == reflect.Bool && (first == 't' || first == 'f'):
		v.SetBool(d.skip()[0] == 't')
	case kind == reflect.Map && first == 'n':
		d.skip()
	default:
		return d.number(v)
	}
	return nil
}

var expectations = map[reflect.Kind]string{
	reflect.Struct:  "an object in { }",
	reflect.Map:     "an object in { }",
	reflect.Slice:   "a list in [ ]",
	reflect.String:  "text in quotes",
	reflect.Bool:    "true or false",
	reflect.Int:     "a whole number",
	reflect.Float64: "a number",
}

// number is the last resort, so it also words every mismatch of types.
func (d *decoder) number(v reflect.Value) *Fault {
	start := d.at
	text := d.skip()
	n, err := strconv.ParseFloat(string(text), 64)
	switch {
	case (v.CanInt() || v.CanFloat()) && math.Abs(n) > math.MaxInt32:
		return &Fault{Offset: start, Message: fmt.Sprintf("the number %.40s is too large", text)}
	case err == nil && v.CanFloat():
		v.SetFloat(n)
		return nil
	case err == nil && v.CanInt() && n == math.Trunc(n):
		v.SetInt(int64(n))
		return nil
	case text[0] == '{':
		text = []byte("an object")
	case text[0] == '[':
		text = []byte("a list")
	}
	return &Fault{Offset: start, Message: fmt.Sprintf("expected %s, not %.40s", expectations[v.Kind()], text)}
}

func (d *decoder) list(v reflect.Value) *Fault {
	start := d.at
	v.Set(reflect.MakeSlice(v.Type(), 0, 0))
	for i := 0; d.more(i); i++ {
		if i == d.maxItems {
			return d.tooMany(start)
		}
		v.Grow(1)
		v.SetLen(i + 1)
		if fault := d.value(v.Index(i)); fault != nil {
			return fault.under("[" + strconv.Itoa(i) + "]")
		}
	}
	return nil
}

// entries fills a map. An entry that is null is left out.
func (d *decoder) entries(v reflect.Value) *Fault {
	start := d.at
	v.Set(reflect.MakeMap(v.Type()))
	for i := 0; d.more(i); i++ {
		if i == d.maxItems {
			return d.tooMany(start)
		}
		keyAt := d.at
		name := d.key()
		key := reflect.ValueOf(name).Convert(v.Type().Key())
		if v.MapIndex(key).IsValid() {
			return repeated(name, keyAt)
		}
		if d.peek() == 'n' {
			d.skip()
			continue
		}
		entry := reflect.New(v.Type().Elem()).Elem()
		if fault := d.value(entry); fault != nil {
			return fault.under(Step(name))
		}
		v.SetMapIndex(key, entry)
	}
	return nil
}

func (d *decoder) tooMany(offset int) *Fault {
	return &Fault{Offset: offset, Message: fmt.Sprintf("more than the limit of %d entries", d.maxItems)}
}

func repeated(name string, offset int) *Fault {
	return &Fault{Path: Step(name), Offset: offset, Message: fmt.Sprintf("%.40q is given twice", name)}
}

func (f *Fault) under(step string) *Fault {
	f.Path = step + f.Path
	return f
}

// Step is the part of a path that enters the member called name. A name can be
// anything that a file holds, so it is cut short and made printable.
func Step(name string) string {
	quoted := fmt.Sprintf("%.60q", name)
	return "." + quoted[1:len(quoted)-1]
}
