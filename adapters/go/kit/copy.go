package polyform

import (
	"math/big"
	"reflect"
)

// ---- Copying an input, so that no implementation sees another's changes

// detach replaces all that value points to with copies.
func detach(value reflect.Value) {
	switch kind := value.Kind(); {
	case kind == reflect.Struct:
		if number, is := value.Addr().Interface().(*big.Int); is {
			*number = *new(big.Int).Set(number)
		}
		done := -1
		for _, field := range layoutOf(value.Type()).public {
			if field.index[0] != done {
				detach(fieldAt(value, field.index[:1], false))
			}
			done = field.index[0]
		}
	case kind == reflect.Slice || kind == reflect.Array:
		if kind == reflect.Slice {
			fresh := reflect.MakeSlice(value.Type(), value.Len(), value.Len())
			reflect.Copy(fresh, value)
			value.Set(fresh)
		}
		for at := 0; at < value.Len() && value.Type().Elem().Kind() > reflect.Complex128; at++ {
			detach(value.Index(at))
		}
	case kind == reflect.Map:
		fresh := reflect.MakeMap(value.Type())
		for entry := value.MapRange(); entry.Next(); {
			fresh.SetMapIndex(entry.Key(), copyOf(entry.Value()))
		}
		value.Set(fresh)
	case kind == reflect.Pointer && !value.IsNil():
		value.Set(copyOf(value.Elem()).Addr())
	case kind == reflect.Interface && !value.IsNil():
		value.Set(copyOf(value.Elem()))
	}
}

func copyOf(value reflect.Value) reflect.Value {
	fresh := reflect.New(value.Type()).Elem()
	fresh.Set(value)
	detach(fresh)
	return fresh
}
