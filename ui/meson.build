resources=[]
