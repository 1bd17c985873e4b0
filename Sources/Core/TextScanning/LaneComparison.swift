// The standard library compares a vector with a single value one lane at a time. Against a vector it takes one
// instruction, so these more specific overloads make the vector first.

extension SIMD16<UInt8> {
    @inlinable @inline(__always)
    package static func .== (lanes: Self, byte: UInt8) -> SIMDMask<SIMD16<Int8>> { lanes .== Self(repeating: byte) }
    @inlinable @inline(__always)
    package static func .< (lanes: Self, byte: UInt8) -> SIMDMask<SIMD16<Int8>> { lanes .< Self(repeating: byte) }
    @inlinable @inline(__always)
    package static func .<= (lanes: Self, byte: UInt8) -> SIMDMask<SIMD16<Int8>> { lanes .<= Self(repeating: byte) }
    @inlinable @inline(__always)
    package static func .>= (lanes: Self, byte: UInt8) -> SIMDMask<SIMD16<Int8>> { lanes .>= Self(repeating: byte) }
}
