sizes = [ 1, 2 ]
print( sizes[ 0 ], { "a": 1 } )
# ---
low , high = 1 , 2
if low < high :
    print(low) ; print(high)
# ---
sizes = [1, 2, 3]
print(sizes[1 :], {"a" : 1})
# ---
@ staticmethod
def size():
    return 1
print(size.__func__())
# ---
sizes = [1, 2]
print (sizes [0])
# ---
low  = 1
high =  low  +  2
print(high)
# ---
low	= 1
high =	low + 2
print(high)
# ---
low=1
low+=2
print(low>2, low==3)
# ---
low = 3
print(low+1, low*2, low**2, low-1)
# ---
low = 3
print(low|4, low<<1, low&1, low%2)
# ---
ages = {"a":1,"b":2}
print(ages,[1,2][0:1])
# ---
def area(size:int)->int:
    return size * size
print(area(2))
# ---
print(1,  2,	3)
# ---
def area(size = 2):
    return size * size
print(area(size = 3), area())
# ---
def area(size: int=2):
    return size * size
print(area())
# ---
size = 2
print(f"{size+1} {size=} {size:>4} { size }")
# ---
size = 2 # one side
print(size)  #show it
# ---
#set the size
size = 2
## show it
print(size)  ## done
# ---
size = 2
if  size  and not  size > 5:
    print(size)
# ---
size = 2
if	size	and size < 5:
    print(size)
# ---
size = 2
if(size):
    print(not(size), size in(1, 2))
# ---
class Point:
    def x(self):
        return 1
    def y(self):
        return 2
print(Point().x(), Point().y())
# ---
size = 2




print(size)
# ---
class Point:
    @property

    def size(self):
        return 1
print(Point().size)
# ---
def outer():
    size = 2
    def inner():
        return size
    return inner()
print(outer())
# ---
import math
# the helper
def whole(size):
    return math.floor(size)
# the call
print(whole(2.5))
# ---
total = (1 + \
         2)
print(total)
# ---
print("a", \
      "b")
# ---
size = 2;
print(size);
# ---
size = 2  
print(size)	
# ---
def area(size):
    result = size * size
    
    print(result)
area(2)
# ---
def area(size):
    """Return the area. 
    
    The size is one side.
    """
print(area(2))
# ---
size = 2
print(size)
# no-eol
# ---
size = 2
print(size)


# ---
  #!/usr/bin/env python3
print("hello")
