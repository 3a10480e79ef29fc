package polyform

import (
	"encoding"
	"encoding/json"
	"reflect"
	"slices"
	"strings"
)

// ---- The fields of a struct

type member struct {
	index []int
	name  string
	// It is, or comes from, an embedded struct of an unexported type.
	embedded bool
}

// layout divides a struct's fields into those of its JSON form and the rest.
type layout struct {
	public, private []member
	// The struct may have an embedded field's marshaler, which knows nothing of the other fields.
	embedsMarshaler bool
}

var layouts = map[reflect.Type]*layout{}

func layoutOf(shape reflect.Type) *layout {
	found, known := layouts[shape]
	if known {
		return found
	}
	found = &layout{}
	layouts[shape] = found
	var promoted []member
	for at := 0; at < shape.NumField(); at++ {
		field := shape.Field(at)
		tag, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		own, inner := member{[]int{at}, field.Name, !field.IsExported()}, field.Type
		if inner.Kind() == reflect.Pointer {
			inner = inner.Elem()
		}
		embeds := field.Anonymous && inner.Kind() == reflect.Struct && inner != shape
		if field.Anonymous && shape.NumField() > 1 && isMarshaler(reflect.New(inner).Interface()) {
			found.embedsMarshaler = true
		}
		switch {
		case field.Name == "_":
		case tag == "-" || !field.IsExported() && !embeds:
			found.private = append(found.private, own)
		case tag != "":
			own.name = tag
			fallthrough
		case field.IsExported():
			found.public = append(found.public, own)
		default:
			for _, each := range layoutOf(inner).public {
				promoted = append(promoted, member{append([]int{at}, each.index...), each.name, true})
			}
			for _, each := range layoutOf(inner).private {
				found.private = append(found.private, member{append([]int{at}, each.index...), field.Name + "." + each.name, true})
			}
		}
	}
	for _, each := range promoted {
		if slices.ContainsFunc(found.public, func(other member) bool { return other.name == each.name }) {
			each.name = shape.Field(each.index[0]).Name + "." + each.name
			found.private = append(found.private, each)
		} else {
			found.public = append(found.public, each)
		}
	}
	return found
}

func isMarshaler(value any) bool {
	switch value.(type) {
	case json.Marshaler, encoding.TextMarshaler:
		return true
	}
	return false
}

// fieldAt reaches an unexported field too. Behind a nil pointer it is invalid, unless allocate is set.
func fieldAt(value reflect.Value, index []int, allocate bool) reflect.Value {
	for _, at := range index {
		if value.Kind() == reflect.Pointer && value.IsNil() && allocate {
			value.Set(reflect.New(value.Type().Elem()))
		}
		if value = reflect.Indirect(value); !value.IsValid() {
			break
		}
		field := value.Field(at)
		if !field.CanInterface() {
			field = reflect.NewAt(field.Type(), addressable(value).Field(at).Addr().UnsafePointer()).Elem()
		}
		value = field
	}
	return value
}

func addressable(value reflect.Value) reflect.Value {
	if value.CanAddr() {
		return value
	}
	fresh := reflect.New(value.Type()).Elem()
	fresh.Set(value)
	return fresh
}
